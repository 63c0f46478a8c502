//! Where a setting's value comes from. The first of these that has one wins: the flag, the `APIPAY_*` variable,
//! a file in the secrets folder, the TOML file, the default.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, Parser};

/// A command takes settings by flattening this among its arguments.
#[derive(Args, Debug)]
#[command(next_help_heading = "Sources of settings")]
pub struct Sources {
    /// A TOML file whose keys are the names of settings, such as `rate_limit = 500`
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// A folder with one file for each secret setting, such as `master-key`
    #[arg(long, value_name = "FOLDER")]
    secrets_dir: Option<PathBuf>,
}

struct Found {
    value: String,
    /// Where it was found, for an error message.
    place: String,
}

/// Parses the command line, and fills in from the other sources what it leaves out.
pub fn parse<C: Parser>() -> Result<C> {
    let mut root = C::command();
    let given = root.clone().mut_subcommands(name_variables).get_matches();
    let Some((name, flags)) = given.subcommand() else { return Ok(C::from_arg_matches(&given)?) };
    let Some(command) = root.find_subcommand(name).filter(|command| takes_settings(command)).cloned() else {
        return Ok(C::from_arg_matches(&given)?);
    };
    let mut found = gather(&root, flags)?;
    for arg in command.get_arguments() {
        let id = arg.get_id().as_str();
        if let Some(found) = found.remove(id).filter(|_| flags.value_source(id) != Some(ValueSource::CommandLine)) {
            check(arg, &found)?;
            root = root.mut_subcommand(name, |command| command.mut_arg(id, |arg| arg.default_value(found.value)));
        }
    }
    Ok(C::from_arg_matches(&root.get_matches())?)
}

/// The settings of every command, with repeats.
pub fn all(root: &Command) -> impl Iterator<Item = &Arg> {
    root.get_subcommands().filter(|command| takes_settings(command)).flat_map(Command::get_arguments)
}

pub fn variable(id: &str) -> String {
    format!("APIPAY_{}", id.to_uppercase())
}

pub fn required<'a, T>(value: &'a Option<T>, id: &str) -> Result<&'a T> {
    value.as_ref().with_context(|| {
        let name = id.replace('_', "-");
        format!(
            "{} is not set. Give it as that variable, as --{name}, or as the file {name} in APIPAY_SECRETS_DIR",
            variable(id)
        )
    })
}

fn takes_settings(command: &Command) -> bool {
    command.get_arguments().any(|arg| arg.get_id() == "secrets_dir")
}

fn name_variables(command: Command) -> Command {
    if !takes_settings(&command) {
        return command;
    }
    command.mut_args(|arg| {
        let help =
            format!("{} [env: {}]", arg.get_help().cloned().unwrap_or_default(), variable(arg.get_id().as_str()));
        arg.help(help)
    })
}

fn gather(root: &Command, flags: &ArgMatches) -> Result<BTreeMap<String, Found>> {
    let known: Vec<&str> = all(root).map(|arg| arg.get_id().as_str()).collect();
    let variables = from_environment(&known);
    let path = |id: &str, file: &BTreeMap<String, Found>| {
        let elsewhere = variables.get(id).or(file.get(id)).map(|found| PathBuf::from(&found.value));
        flags.get_one::<PathBuf>(id).cloned().or(elsewhere)
    };
    let mut found = BTreeMap::new();
    if let Some(file) = path("config", &found) {
        found = from_toml(&file, &known).with_context(|| format!("cannot use the settings file {}", file.display()))?;
    }
    if let Some(folder) = path("secrets_dir", &found) {
        let secrets = from_folder(&folder, &known);
        found.extend(secrets.with_context(|| format!("cannot read the secrets folder {}", folder.display()))?);
    }
    found.extend(variables);
    Ok(found)
}

fn from_environment(known: &[&str]) -> BTreeMap<String, Found> {
    let read = |id: &&str| entry(id, &std::env::var_os(variable(id))?.to_string_lossy(), variable(id));
    known.iter().filter_map(read).collect()
}

fn from_folder(path: &Path, known: &[&str]) -> Result<BTreeMap<String, Found>> {
    let folder = cap_std::fs::Dir::open_ambient_dir(path, cap_std::ambient_authority())?;
    let mut found = BTreeMap::new();
    for file in folder.entries()? {
        let name = file?.file_name().to_string_lossy().into_owned();
        let id = normalise(&name);
        if known.contains(&id.as_str()) {
            let text = folder.read_to_string(&name).with_context(|| format!("file {name}"))?;
            found.extend(entry(&id, &text, path.join(name).display().to_string()));
        }
    }
    Ok(found)
}

fn from_toml(path: &Path, known: &[&str]) -> Result<BTreeMap<String, Found>> {
    let text = std::fs::read_to_string(path)?;
    // The parser's own report quotes the line, which may hold a secret.
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        anyhow!("line {}: {}", before.matches('\n').count() + 1, error.message())
    })?;
    let mut found = BTreeMap::new();
    for (key, value) in table {
        let id = normalise(&key);
        if !known.contains(&id.as_str()) {
            bail!("`{key}` is not a setting; `apipay settings` lists them");
        }
        found.extend(entry(&id, &as_text(value), format!("`{key}` in {}", path.display())));
    }
    Ok(found)
}

fn as_text(value: toml::Value) -> String {
    match value {
        toml::Value::String(text) => text,
        toml::Value::Array(items) => items.into_iter().map(as_text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

/// `APIPAY_MASTER_KEY`, `master-key` and `master_key` name one setting.
fn normalise(name: &str) -> String {
    name.to_lowercase().replace('-', "_").trim_start_matches("apipay_").to_owned()
}

/// An empty value counts as none, since that is how templates leave a variable unset.
fn entry(id: &str, value: &str, place: String) -> Option<(String, Found)> {
    let value = value.trim_start_matches('\u{feff}').trim();
    (!value.is_empty()).then(|| (id.to_owned(), Found { value: value.to_owned(), place }))
}

/// Parses one value alone, so that an error names where it came from and not a flag that nobody typed.
fn check(arg: &Arg, found: &Found) -> Result<()> {
    let alone = Command::new("setting").arg(arg.clone().default_value(&found.value));
    alone.try_get_matches_from(["setting"]).map(drop).map_err(|error| {
        let choices: Vec<String> = arg.get_possible_values().iter().map(|value| value.get_name().into()).collect();
        match std::error::Error::source(&error) {
            Some(cause) => anyhow!("{} is not valid: {cause}", found.place),
            None => anyhow!("{} is not valid: it takes {}", found.place, choices.join(", ")),
        }
    })
}
