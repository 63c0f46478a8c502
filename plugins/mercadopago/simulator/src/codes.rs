//! The codes that a buyer pays, with true check digits.

use chrono::{DateTime, NaiveDate, Utc};
use crc::{CRC_16_IBM_3740, Crc};
use rust_decimal::Decimal;

/// The text of a Pix QR code.
pub(crate) fn pix(id: u64, amount: Decimal) -> String {
    let field = |tag: &str, value: &str| format!("{tag}{:02}{value}", value.len());
    let fields = [
        field("00", "01"),
        field("26", &(field("00", "br.gov.bcb.pix") + &field("01", "00000000-0000-4000-8000-000000000000"))),
        field("52", "0000"),
        field("53", "986"),
        field("54", &format!("{amount:.2}")),
        field("58", "BR"),
        field("59", "SIMULATED SELLER"),
        field("60", "Sao Paulo"),
        field("62", &field("05", &format!("mpqrinter{id}"))),
    ];
    let text = fields.concat() + "6304";
    format!("{text}{:04X}", Crc::<u16>::new(&CRC_16_IBM_3740).checksum(text.as_bytes()))
}

/// A boleto's barcode of 44 digits, and its line of 47.
pub(crate) fn boleto(id: u64, cents: u64, due: DateTime<Utc>) -> (String, String) {
    // Due dates count from 1000 on this day, and start again after 9999.
    let restart = NaiveDate::from_ymd_opt(2025, 2, 22).unwrap_or_default();
    let factor = 1000 + (due.date_naive() - restart).num_days().rem_euclid(9000);
    let (bank, terms, free) = ("2379", format!("{factor}{:010}", cents % 10_000_000_000), format!("{id:025}"));
    let weighted: u32 = digits(&format!("{bank}{terms}{free}")).zip((2..=9).cycle()).map(|(a, b)| a * b).sum();
    let check = Some(11 - weighted % 11).filter(|check| *check < 10).unwrap_or(1);
    let groups = [format!("{bank}{}", &free[..5]), free[5..15].to_owned(), free[15..].to_owned()];
    (format!("{bank}{check}{terms}{free}"), format!("{}{check}{terms}", groups.map(with_modulo_10).concat()))
}

pub(crate) fn oxxo(id: u64) -> String {
    with_modulo_10(format!("97{id:013}"))
}

fn with_modulo_10(text: String) -> String {
    let sum: u32 = digits(&text).zip([2, 1].into_iter().cycle()).map(|(a, b)| a * b / 10 + a * b % 10).sum();
    format!("{text}{}", (10 - sum % 10) % 10)
}

/// From the right.
fn digits(text: &str) -> impl Iterator<Item = u32> {
    text.chars().rev().filter_map(|digit| digit.to_digit(10))
}
