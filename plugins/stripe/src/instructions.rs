//! Turns a PaymentIntent's `next_action` into what the buyer must do.

use apipay_plugin_sdk::time::{self, DAY, MINUTE};
use apipay_plugin_sdk::{Barcode, Instructions, InstructionsKind, Observation, Progress, Redirect};

use crate::objects::{NextAction, Voucher};
use crate::observe::milliseconds;

/// Stripe hears of a voucher's payment on the next business day.
const VOUCHER_NEWS_WITHIN: u64 = 5 * DAY;
const PIX_NEWS_WITHIN: u64 = 10 * MINUTE;

pub fn observe(action: NextAction) -> Observation {
    if let Some(oxxo) = action.oxxo_display_details.0 {
        return voucher(oxxo, |number| Some(Barcode::Code128(number.to_owned())));
    }
    if let Some(boleto) = action.boleto_display_details.0 {
        return voucher(boleto, |line| boleto_barcode(line).map(Barcode::Itf));
    }
    if let Some(pix) = action.pix_display_qr_code.0 {
        let expires_at = pix.expires_at.map(milliseconds);
        let code = Instructions { expires_at, ..Instructions::qr(pix.data) }.url(pix.hosted_instructions_url.0);
        return watched(code, PIX_NEWS_WITHIN);
    }
    let challenge = action.redirect_to_url.0.map(|link| Observation::redirect(Redirect::get(link.url)));
    challenge.unwrap_or_else(|| Observation::new(Progress::AwaitingBuyer(None)))
}

fn voucher(voucher: Voucher, barcode: impl Fn(&str) -> Option<Barcode>) -> Observation {
    let expires_at = voucher.expires_at.map(milliseconds);
    // It may have been paid in time, and money that came after the payment had expired could not be refunded.
    if expires_at.is_some_and(|time| time <= time::now()) {
        return Observation::new(Progress::Processing);
    }
    let barcode = voucher.number.as_deref().and_then(barcode);
    let (kind, code, url) = (InstructionsKind::Voucher, voucher.number.0, voucher.hosted_voucher_url.0);
    Observation { barcode, ..watched(Instructions { kind, code, url, expires_at }, VOUCHER_NEWS_WITHIN) }
}

/// The buyer never comes back from paying these, so with a lost event only asking would reveal it.
fn watched(instructions: Instructions, news_within: u64) -> Observation {
    let until = instructions.expires_at.unwrap_or_else(time::now).saturating_add(news_within);
    Observation::instructions(instructions).look_again(None, until)
}

/// The 47 digits that a person types are the barcode's 44 in another order, with three check digits.
fn boleto_barcode(line: &str) -> Option<String> {
    let digits: String = line.chars().filter(char::is_ascii_digit).collect();
    (digits.len() == 47).then(|| [0..4, 32..47, 4..9, 10..20, 21..31].map(|part| &digits[part]).concat())
}

pub fn shows_voucher(seen: &Observation) -> bool {
    use apipay_plugin_sdk::NextAction::Instructions;
    matches!(&seen.progress, Progress::AwaitingBuyer(Some(Instructions(shown))) if shown.kind == InstructionsKind::Voucher)
}
