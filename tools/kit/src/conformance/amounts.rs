//! Amounts keep their size on the way to the gateway and back, even where a recording names none.

use std::collections::BTreeSet;

use apipay_gateway::{Call, Observation, Reply};
use apipay_types::Money;
use serde_json::Value;

use super::recording::{Step, body_text};
use super::report::{Finding, flaw};
use super::trial::Run;

const FIX: &str = "the host's amounts are in ISO 4217 minor units: convert them with `amount::to_decimal`, \
                   `from_decimal` or `rescale`. If this amount is meant, name it in the recording";
/// Numbers are compared in millionths, which is finer than any currency.
const DIGITS: usize = 6;

type Numbers = BTreeSet<u128>;

/// `recorded` is the text of every answer in the recording, which shows the gateway's unit.
pub fn judge(step: &Step, call: &Call, run: &Run, recorded: &str) -> Finding {
    let Some(payment) = call.payment() else { return Ok(()) };
    let part = match call {
        Call::Capture { target, .. } | Call::Refund { target, .. } => {
            Some(Money { amount: target.amount, ..payment.amount })
        }
        _ => None,
    };
    if part.is_some() || matches!(call, Call::CreatePayment { .. }) {
        sent_in_the_gateways_unit(step, run, part.unwrap_or(payment.amount), &numbers(recorded))?;
    }
    let Ok(Reply::Observation(observation)) = run.result() else { return Ok(()) };
    let known = payment.charges.iter().map(|charge| Money { amount: charge.amount, ..payment.amount });
    reported_as_asked(
        &step.expect,
        observation,
        &[payment.amount].into_iter().chain(part).chain(known).collect::<Vec<_>>(),
    )
}

fn reported_as_asked(expect: &Value, observation: &Observation, asked: &[Money]) -> Finding {
    let charges = observation.charges.iter().map(|charge| charge.amount).enumerate().map(|it| ("charges", it));
    let refunds = observation.refunds.iter().map(|refund| refund.amount).enumerate().map(|it| ("refunds", it));
    for (list, (place, reported)) in charges.chain(refunds) {
        let is_named = !expect[list][place]["amount"]["amount"].is_null();
        let is_scaled = |asked: &&Money| is_shift_of(reported.amount.minor().into(), asked.amount.minor().into());
        if let Some(asked) = asked.iter().find(is_scaled).filter(|_| !is_named && !asked.contains(&reported)) {
            return flaw(format!("result.{list}[{place}] is of {reported}, and {asked} was asked"), FIX);
        }
    }
    Ok(())
}

fn sent_in_the_gateways_unit(step: &Step, run: &Run, asked: Money, answered: &Numbers) -> Finding {
    let minor = u128::from(asked.amount.minor()) * 10_u128.pow(DIGITS as u32);
    let major = minor / 10_u128.pow(asked.currency.exponent().into());
    let forms = |numbers: &Numbers| -> Numbers {
        numbers.iter().copied().filter(|&it| it == minor || it == major || is_shift_of(it, minor)).collect()
    };
    let expected =
        step.exchanges.iter().map(|it| format!("{:?} {:?}", it.request.query, it.request.body.as_ref().map(body_text)));
    if !forms(&numbers(&expected.collect::<String>())).is_empty() {
        return Ok(());
    }
    // With no amount in any answer, either of the usual units may be the gateway's.
    let right = Some(forms(answered)).filter(|forms| !forms.is_empty()).unwrap_or([minor, major].into());
    let writes = run.sent.iter().filter(|sent| sent.is_write());
    let text: String = writes.map(|sent| format!("{} {} ", sent.url.query().unwrap_or_default(), sent.body)).collect();
    let sent = forms(&numbers(&text));
    match sent.last().filter(|_| sent.is_disjoint(&right)) {
        Some(wrong) => {
            let (wrong, right) = (shown(*wrong), right.iter().map(|it| shown(*it)).collect::<Vec<_>>().join(" or "));
            flaw(format!("it sent {wrong} for {asked}, which this gateway writes as {right}"), FIX)
        }
        None => Ok(()),
    }
}

/// Whether one is the other with the decimal point of a currency misplaced.
fn is_shift_of(one: u128, other: u128) -> bool {
    [100, 1000, 10_000]
        .iter()
        .any(|factor| one == other.saturating_mul(*factor) || other == one.saturating_mul(*factor))
}

/// The decimal numbers that stand alone in a JSON or form text.
fn numbers(text: &str) -> Numbers {
    let read = |word: &str| {
        let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
        let number = format!("{whole}{fraction:0<DIGITS$}").parse().ok();
        number.filter(|&number| number > 0 && !whole.is_empty() && fraction.len() <= DIGITS)
    };
    text.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c)).filter_map(read).collect()
}

fn shown(number: u128) -> String {
    let digits = format!("{number:0>width$}", width = DIGITS + 1);
    let (whole, fraction) = digits.split_at(digits.len() - DIGITS);
    format!("{whole}.{fraction}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
