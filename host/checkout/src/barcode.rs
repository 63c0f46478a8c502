//! Barcodes, as the path of an SVG that is one unit high.

use std::fmt::Write;

use barcoders::sym::{code128::Code128, tf::TF};
use serde_json::{Value, json};

/// The blank modules that a scanner needs on each side.
const QUIET_ZONE: usize = 10;
/// How the encoder is told to use Code 128's set of printable characters, and its set of pairs of digits.
const SET_B: char = 'Ɓ';
const SET_C: char = 'Ć';

/// None for text that the symbology cannot hold.
pub fn code128(text: &str) -> Option<Value> {
    if text.is_empty() || !text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
        return None;
    }
    // Pairs of digits take half the width, which a phone's screen needs.
    let paired = text.bytes().take_while(u8::is_ascii_digit).count() / 2 * 2;
    let sets = [(SET_C, &text[..paired]), (SET_B, &text[paired..])];
    let data: String =
        sets.iter().filter(|(_, part)| !part.is_empty()).map(|(set, part)| format!("{set}{part}")).collect();
    Some(drawn(&Code128::new(data).ok()?.encode(), 0.33))
}

/// Interleaved 2 of 5. A boleto's 44 digits print 103 mm wide, as its standard asks.
pub fn itf(digits: &str) -> Option<Value> {
    // The encoder would add a check digit to an odd number of them.
    let mut modules = TF::interleaved(digits).ok().filter(|_| digits.len().is_multiple_of(2))?.encode();
    // It draws wide bars three modules wide, but the stop pattern's only two.
    if modules.ends_with(&[0, 1, 1, 0, 1]) {
        modules.insert(modules.len() - 2, 1);
    }
    Some(drawn(&modules, 0.254))
}

fn drawn(modules: &[u8], module_millimetres: f64) -> Value {
    let (mut path, mut at) = (String::new(), QUIET_ZONE);
    for run in modules.chunk_by(|a, b| a == b) {
        if run[0] == 1 {
            write!(path, "M{at} 0h{}v1H{at}z", run.len()).ok();
        }
        at += run.len();
    }
    let width = at + QUIET_ZONE;
    json!({"path": path, "modules": width, "millimetres": format!("{:.1}", width as f64 * module_millimetres)})
}
