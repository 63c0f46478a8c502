//! What the buyer needs in order to pay a direct method's try.

use apipay_plugin_sdk::*;

use crate::direct::Direct;
use crate::tries::Try;

const PSE_LIFE: u64 = 15 * time::MINUTE;
const BOLETO_BARCODE_DIGITS: usize = 44;

/// None while the try shows neither a code nor a page.
pub fn of(direct: Direct, one: &Try) -> Option<Observation> {
    let details = one.transaction_details.as_ref();
    let barcode = details.and_then(|details| details.barcode.as_ref()).or(one.barcode.as_ref());
    let barcode = barcode.map(|barcode| barcode.content.0.clone());
    let is_digits = |text: &String| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (code, barcode) = match direct {
        Direct::Pse => {
            let opened_at = one.date_created.as_deref().and_then(time::parse).unwrap_or_else(time::now);
            return Some(Observation::redirect(Redirect::get(one.page()?).expires_at(opened_at + PSE_LIFE)));
        }
        Direct::Pix => (one.point_of_interaction.as_ref().and_then(|at| at.transaction_data.qr_code.0.clone()), None),
        Direct::Boleto => {
            let bars = barcode.filter(|bars| is_digits(bars) && bars.len() == BOLETO_BARCODE_DIGITS);
            (details.and_then(|details| details.digitable_line.0.clone()), bars.map(Barcode::Itf))
        }
        Direct::Oxxo => {
            let bars = barcode.filter(is_digits);
            (bars.clone().or_else(|| details?.verification_code.0.clone()), bars.map(Barcode::Code128))
        }
    };
    let instructions = Instructions {
        kind: if direct == Direct::Pix { InstructionsKind::Qr } else { InstructionsKind::Voucher },
        code: code.filter(|code| !code.is_empty()),
        url: one.page(),
        expires_at: one.date_of_expiration.as_deref().and_then(time::parse),
    };
    instructions.code.as_ref().or(instructions.url.as_ref())?;
    let number = Label::new("Operation number", "Número de operación", "Número da operação");
    Some(Observation { barcode, ..Observation::instructions(instructions).with_detail(number, &one.id.0) })
}
