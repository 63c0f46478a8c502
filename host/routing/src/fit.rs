//! Whether one account can take a payment, told as errors that name the request's field at fault.

use apipay_api_types::{Error, Result, payments::methods::refuse_fields};
use apipay_domain::payment::{Answers, FieldFault, FieldValues, Ineligible, Needs, Order, Way, needs};
use apipay_gateway::{CARD, Candidate, Capabilities, Field, Params, PayerField};

/// What a confirm has to pay with.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub order: &'a Order,
    pub way: Way<'a>,
    pub answers: Answers<'a>,
    /// The gateway that the merchant or the buyer has named, which is then the only one.
    pub named: Option<&'a str>,
    /// The gateways that have a token of the card, or have it saved. Any will do if there are none.
    pub has_card: &'a [&'a str],
}

pub(crate) fn is_usable(candidate: &Candidate) -> bool {
    candidate.account.enabled && !candidate.stopped
}

pub fn capabilities(candidate: &Candidate) -> Result<&Capabilities> {
    candidate.capabilities.as_deref().map_err(|error| error.clone().into())
}

pub(crate) fn by<'a>(candidate: &'a Candidate, order: &Order, way: Way<'_>) -> Result<Needs<'a>> {
    needs(capabilities(candidate)?, order, way).map_err(|why| {
        let field = match why {
            Ineligible::Currency(_) | Ineligible::MethodCurrency(..) => "currency",
            Ineligible::Fraction(_) | Ineligible::TooLittle(..) | Ineligible::TooMuch(..) => "amount_minor",
            Ineligible::NoSavedCards => "payment_method_id",
            Ineligible::NoPage | Ineligible::NoTokens => "payment_token",
            Ineligible::Method(_) | Ineligible::NeedsMethod(_) => "method",
            Ineligible::CaptureMethod => "capture_method",
            Ineligible::Installments(_) => "installments",
        };
        Error::invalid(field, format!("{} {why}", candidate.account.gateway_id))
    })
}

/// A way in which this account can take the order by `method`, before it is known whether there will be a token.
pub(crate) fn by_any_way<'a, 'm>(
    candidate: &'a Candidate,
    order: &Order,
    method: Option<&'m str>,
) -> Result<(Way<'m>, Needs<'a>)> {
    let by = |way| by(candidate, order, way).map(|needs| (way, needs));
    match method {
        None | Some(CARD) if order.payment_method_id.is_some() => by(Way::SavedCard),
        None | Some(CARD) => by(Way::Hosted(method)).or_else(|error| by(Way::Token).map_err(|_| error)),
        Some(_) => by(Way::Hosted(method)),
    }
}

/// The values of the fields that this account asks for.
pub fn field_values(candidate: &Candidate, wanted: &Wanted<'_>) -> Result<Params> {
    let fields = by(candidate, wanted.order, wanted.way)?.fields;
    wanted.answers.check(fields).or_else(|faults| refuse_fields(faults).map(|()| Params::new()))
}

/// Names every field that is at fault, with each given one that none of `known` has.
pub fn require_fields(fields: &[Field], known: &[&[Field]], answers: &Answers<'_>) -> Result<()> {
    refuse_fields(answers.check(fields).err().into_iter().flatten().chain(unknown(answers.given, known)))
}

pub(crate) fn unknown(given: &FieldValues, known: &[&[Field]]) -> Vec<(String, FieldFault)> {
    let is_unknown = |name: &&String| known.iter().copied().flatten().all(|field| field.name != **name);
    given.keys().filter(is_unknown).map(|name| (name.clone(), FieldFault::Unknown)).collect()
}

pub(crate) fn require_payer(needs: &Needs<'_>, order: &Order, gateway_id: &str) -> Result<()> {
    let missing: Vec<String> = needs.missing_from(&order.details.payer).into_iter().map(payer_field).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let error = Error::bad_request("invalid_request", format!("{gateway_id} needs {}.", missing.join(", ")));
    Err(missing.into_iter().fold(error, |error, field| error.with_field(field, format!("is required by {gateway_id}"))))
}

/// Why a rule skips this account, as a sentence.
pub(crate) fn why_skipped(candidate: &Candidate, Wanted { order, way, answers, .. }: &Wanted<'_>) -> Option<String> {
    if !candidate.account.enabled {
        return Some("It is disabled.".to_owned());
    }
    if candidate.stopped {
        return Some("It is stopped: its credentials are of the other mode.".to_owned());
    }
    // The cause is on the account. It may quote settings, and a reason can reach a buyer.
    let Ok(capabilities) = &candidate.capabilities else { return Some("Its plugin cannot run.".to_owned()) };
    let needs = match needs(capabilities, order, *way) {
        Ok(needs) => needs,
        Err(why) => return Some(format!("It {why}.")),
    };
    let fields =
        answers.check(needs.fields).err().into_iter().flatten().map(|(name, _)| format!("method_fields.{name}"));
    let missing: Vec<_> = needs.missing_from(answers.payer).into_iter().map(payer_field).chain(fields).collect();
    (!missing.is_empty()).then(|| format!("It needs {}.", missing.join(", ")))
}

/// As a request names it.
fn payer_field(field: PayerField) -> String {
    match field {
        PayerField::Email => "email".to_owned(),
        _ => format!("payer.{}", <&str>::from(field)),
    }
}
