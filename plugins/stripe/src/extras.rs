//! What a payment may carry besides its amount: language, statement text, shipping address and instalments.

use apipay_plugin_sdk::{Account, GatewayError, Payment, Result, context};

use crate::api::Form;
use crate::settings;

const LOCALES: [&str; 43] = [
    "ar", "bg", "cs", "da", "de", "el", "en", "en-GB", "es", "es-419", "et", "fi", "fil", "fr", "fr-CA", "he", "hi-IN",
    "hr", "hu", "id", "it", "ja", "ko", "lt", "lv", "ms", "mt", "nb", "nl", "pl", "pt", "pt-BR", "ro", "ru", "sk",
    "sl", "sv", "th", "tr", "vi", "zh", "zh-HK", "zh-TW",
];
const MONTHS: [u8; 6] = [3, 6, 9, 12, 18, 24];
const INSTALLMENTS: &str = "payment_method_options[card][installments]";

/// The nearest that Checkout has. It refuses any other, and with none it follows the browser.
pub fn locale() -> Option<&'static str> {
    let tag = context::locale()?.to_ascii_lowercase();
    let (language, region) = tag.split_once('-').unwrap_or((&tag, ""));
    let nearest = if language == "es" && !matches!(region, "" | "es") { "es-419" } else { language };
    let known = |wanted: &str| LOCALES.into_iter().find(|locale| locale.eq_ignore_ascii_case(wanted));
    known(&tag).or_else(|| known(nearest))
}

/// Stripe refuses some characters, and a text with no letter. That is no reason to lose the payment.
fn descriptor() -> Option<String> {
    let text = context::statement_descriptor()?.replace(['<', '>', '\\', '\'', '"', '*'], "");
    text.contains(|character: char| character.is_ascii_alphabetic()).then(|| text.trim().to_owned())
}

/// A card's statement shows the account's own prefix before it.
pub fn card_descriptor() -> Form {
    Form::default().optional("statement_descriptor_suffix", descriptor().as_deref())
}

pub fn whole_descriptor() -> Form {
    Form::default().optional("statement_descriptor", descriptor().as_deref().filter(|text| text.len() >= 5))
}

/// For Radar. Stripe takes no address without a name.
pub fn shipping(payment: &Payment) -> Form {
    let Some(address) = context::shipping() else { return Form::default() };
    let names = [address.name.as_deref(), payment.payer.name.as_deref()];
    let Some(name) = names.into_iter().flatten().find(|name| !name.trim().is_empty()) else { return Form::default() };
    let place = Form::default()
        .field("line1", address.line1)
        .optional("line2", address.line2.as_deref())
        .optional("city", address.city.as_deref())
        .optional("state", address.state.as_deref())
        .optional("postal_code", address.postal_code.as_deref())
        .field("country", address.country);
    Form::default().field("shipping[name]", name).nested("shipping[address]", place)
}

pub fn max_installments(account: &Account) -> u8 {
    if settings::has_installments(account) { MONTHS[MONTHS.len() - 1] } else { 1 }
}

/// On Checkout the buyer chooses a plan, or none.
pub fn offer_installments(account: &Account, payment: &Payment) -> Form {
    let offered = settings::has_installments(account) && payment.amount.currency == "MXN";
    Form::default().optional(&format!("{INSTALLMENTS}[enabled]"), offered.then_some("true"))
}

pub fn installment_plan(payment: &Payment) -> Result<Form> {
    let Some(months) = payment.installments.filter(|months| *months > 1) else { return Ok(Form::default()) };
    if payment.amount.currency != "MXN" || !MONTHS.contains(&months) {
        return Err(GatewayError::rejected("Stripe takes installments only in MXN, and only 3, 6, 9, 12, 18 or 24"));
    }
    let plan = Form::default().field("type", "fixed_count").field("interval", "month").field("count", months);
    Ok(Form::default().nested(INSTALLMENTS, Form::default().field("enabled", true).nested("plan", plan)))
}
