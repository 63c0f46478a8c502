//! What a buyer pays elsewhere, as its page draws it.

use apipay_api_types::payments::InstructionsOut;
use apipay_types::Timestamp;
use base64::{Engine, prelude::BASE64_STANDARD};
use qrcode::{QrCode, render::svg};
use serde_json::{Value, json};

use crate::barcode;

pub fn context(instructions: &InstructionsOut, now: Timestamp) -> Value {
    let mut shown = json!(instructions);
    // The time left is given as a span, since a phone's clock may be wrong.
    let seconds_left = instructions.expires_at.map(|end| (end - now).num_seconds().max(0));
    let code = instructions.code.as_deref();
    let bars = shown["barcode"]["value"].as_str().unwrap_or_default();
    shown["barcode"] =
        json!(if shown["barcode"]["type"] == "itf" { barcode::itf(bars) } else { barcode::code128(bars) });
    shown["qr_image"] = json!(code.filter(|_| shown["type"] == "qr").and_then(qr_image));
    shown["code_in_details"] = instructions.details.iter().any(|detail| Some(detail.value.as_str()) == code).into();
    shown["seconds_left"] = json!(seconds_left);
    shown["lapsed"] = (seconds_left == Some(0)).into();
    shown
}

/// None for text too long for a QR code, which the page then offers only to copy.
fn qr_image(text: &str) -> Option<String> {
    let image = QrCode::new(text).ok()?.render::<svg::Color<'_>>().module_dimensions(1, 1).build();
    Some(format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(image)))
}
