//! The page docs/settings.md, made from the same definitions that the binary parses.

use std::collections::HashSet;

use clap::{Arg, Command};

use super::sources;

const INTRODUCTION: &str = "\
# Settings

This page is the output of `apipay settings`.

A setting has one name in four spellings. The first of these that has a value wins; an empty value counts as none.

| Source | Example |
|---|---|
| A flag | `--rate-limit 500` |
| A variable | `APIPAY_RATE_LIMIT=500` |
| A file in the folder `APIPAY_SECRETS_DIR` | `master-key`, `master_key` or `APIPAY_MASTER_KEY` |
| A key of the TOML file `APIPAY_CONFIG` | `rate_limit = 500` |

Durations look like `500ms`, `30s`, `5m`, `2h` and `7d`. Lists have commas between their items, or are TOML arrays.
Keep a secret out of flags, which other users of the machine can see. Settings are read once, at start.
";

pub fn markdown(root: &Command) -> String {
    let mut seen = HashSet::new();
    let settings: Vec<&Arg> = sources::all(root).filter(|arg| seen.insert(arg.get_id())).collect();
    let mut seen = HashSet::new();
    let headings = settings.iter().filter_map(|arg| arg.get_help_heading()).filter(|heading| seen.insert(*heading));
    let section = |heading: &str| {
        let rows: String =
            settings.iter().filter(|arg| arg.get_help_heading() == Some(heading)).map(|a| row(a)).collect();
        format!("\n## {heading}\n\n| Variable | Value | Default | Meaning |\n|---|---|---|---|\n{rows}")
    };
    INTRODUCTION.to_owned() + &headings.map(section).collect::<String>()
}

fn row(arg: &Arg) -> String {
    let variable = sources::variable(arg.get_id().as_str());
    let kind = arg.get_value_names().unwrap_or_default().join(" ").to_lowercase();
    let default = arg.get_default_values().first().map(|value| format!("`{}`", value.display())).unwrap_or_default();
    format!("| `{variable}` | {kind} | {default} | {} |\n", arg.get_help().cloned().unwrap_or_default())
}
