//! From rules as they were typed to rules as they are stored. An error names every field at fault.

use std::collections::HashSet;

use apipay_api_types::{
    Error, Result, check,
    routing::{RoutingAmounts, RoutingCondition, RoutingGateway, RoutingRule},
};
use apipay_domain::{
    payment::Metadata,
    routing::{AmountRange, Condition, Rule, RuleGateway, Strategy},
};
use apipay_types::Amount;

const MAX_RULES: usize = 100;
const MAX_NAME: usize = 100;
const MAX_GATEWAYS: usize = 10;
const MAX_WEIGHT: u32 = 1_000_000;
const MAX_VALUES: usize = 50;
const MAX_METADATA_PAIRS: usize = 10;

pub(crate) fn rules(typed: Vec<RoutingRule>, accounts: &[String], methods: &[String]) -> Result<Vec<Rule>> {
    if typed.len() > MAX_RULES {
        return Err(Error::invalid("rules", format!("must have at most {MAX_RULES} rules")));
    }
    let mut names = HashSet::new();
    check::each(typed.into_iter().enumerate().map(|(index, rule)| {
        let (at, strategy) = (format!("rules[{index}]"), strategy(&rule.strategy));
        let (name, when, strategy, gateways) = check::all((
            name(&format!("{at}.name"), rule.name.trim(), &mut names),
            condition(&format!("{at}.when"), rule.when.unwrap_or_default(), methods),
            strategy
                .ok_or_else(|| Error::invalid(format!("{at}.strategy"), "must be priority, split, approval or cost")),
            gateways(&format!("{at}.gateways"), &rule.gateways, strategy == Some(Strategy::Split), accounts),
        ))?;
        Ok(Rule { name, when, strategy, gateways })
    }))
}

fn name(field: &str, name: &str, taken: &mut HashSet<String>) -> Result<String> {
    check::text(field, name, MAX_NAME)?;
    require(!name.contains(char::is_control), field, "must be one line, with no control characters")?;
    require(taken.insert(name.to_lowercase()), field, "is the name of an earlier rule")?;
    Ok(name.to_owned())
}

fn strategy(typed: &str) -> Option<Strategy> {
    serde_json::from_value(typed.trim().to_ascii_lowercase().into()).ok()
}

fn condition(at: &str, when: RoutingCondition, methods: &[String]) -> Result<Condition> {
    let method = |typed: &str| {
        let known = methods.iter().find(|id| id.eq_ignore_ascii_case(typed));
        known.cloned().ok_or("is not a method of this tenant's gateways in this mode")
    };
    let (currency, amount_minor, method, metadata) = check::all((
        any_of(&format!("{at}.currency"), when.currency, str::parse),
        amounts(&format!("{at}.amount_minor"), when.amount_minor.unwrap_or_default()),
        any_of(&format!("{at}.method"), when.method, method),
        metadata(at, when.metadata.unwrap_or_default()),
    ))?;
    Ok(Condition { currency, amount_minor, method, metadata })
}

/// An empty list is refused, since it could mean all or none.
fn any_of<T, E: ToString>(
    field: &str,
    typed: Option<Vec<String>>,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Vec<T>> {
    let Some(typed) = typed else { return Ok(Vec::new()) };
    let sized = (1..=MAX_VALUES).contains(&typed.len());
    require(sized, field, &format!("must have from 1 to {MAX_VALUES} values; leave it out to match any"))?;
    check::each(typed.iter().enumerate().map(|(index, text)| {
        parse(text.trim()).map_err(|error| Error::invalid(format!("{field}[{index}]"), error.to_string()))
    }))
}

fn amounts(at: &str, RoutingAmounts { gte, lt }: RoutingAmounts) -> Result<AmountRange> {
    let bound = |name, minor: Option<i64>| {
        let refused = |_| Error::invalid(format!("{at}.{name}"), format!("must be from 0 to {}", Amount::MAX));
        minor.map(Amount::try_from).transpose().map_err(refused)
    };
    let least = gte.unwrap_or(1).max(1);
    let bounds = check::all((bound("gte", gte), bound("lt", lt)))?;
    let message = format!("must be more than {least}, or no payment matches");
    require(lt.is_none_or(|limit| limit > least), &format!("{at}.lt"), &message)?;
    Ok(AmountRange { gte: bounds.0, lt: bounds.1 })
}

/// Only pairs that an intent could have.
fn metadata(at: &str, pairs: Metadata) -> Result<Metadata> {
    let message = format!("must have at most {MAX_METADATA_PAIRS} keys");
    require(pairs.len() <= MAX_METADATA_PAIRS, &format!("{at}.metadata"), &message)?;
    let faults = pairs.clone().into_iter().filter_map(|pair| check::metadata(&[pair].into()).err());
    let faults = faults.flat_map(|error| error.errors);
    let faults = faults.map(|fault| Error::invalid(format!("{at}.{}", fault.field), fault.message));
    faults.reduce(Error::and).map_or(Ok(pairs), Err)
}

fn gateways(at: &str, typed: &[RoutingGateway], split: bool, accounts: &[String]) -> Result<Vec<RuleGateway>> {
    require((1..=MAX_GATEWAYS).contains(&typed.len()), at, &format!("must have from 1 to {MAX_GATEWAYS} gateways"))?;
    let mut listed = HashSet::new();
    let each = check::each(typed.iter().enumerate().map(|(index, gateway)| {
        let (gateway_id, weight) = check::all((
            gateway_id(&format!("{at}[{index}].gateway_id"), gateway.gateway_id.trim(), accounts, &mut listed),
            weight(&format!("{at}[{index}].weight"), gateway.weight, split),
        ))?;
        Ok(RuleGateway { gateway_id, weight })
    }));
    let shared = !split || typed.iter().any(|gateway| gateway.weight != Some(0));
    Ok(check::all((each, require(shared, at, "must give at least one gateway a weight above 0")))?.0)
}

fn gateway_id(field: &str, typed: &str, accounts: &[String], listed: &mut HashSet<String>) -> Result<String> {
    let known = accounts.iter().find(|known| known.eq_ignore_ascii_case(typed));
    let known = known.ok_or_else(|| Error::invalid(field, "is not one of this tenant's gateways in this mode"))?;
    require(listed.insert(known.clone()), field, "is already in this rule")?;
    Ok(known.clone())
}

fn weight(field: &str, typed: Option<i64>, split: bool) -> Result<Option<u32>> {
    require(typed.is_some() || !split, field, "is required with the strategy split")?;
    let weight = typed.and_then(|typed| u32::try_from(typed).ok()).filter(|weight| *weight <= MAX_WEIGHT);
    require(weight.is_some() == typed.is_some(), field, &format!("must be from 0 to {MAX_WEIGHT}"))?;
    Ok(weight)
}

fn require(holds: bool, field: &str, message: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(field, message)) }
}
