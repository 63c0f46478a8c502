//! The numbers on vouchers and the text of Pix codes, with their check digits.

use uuid::Uuid;

/// At most 38.
pub fn digits(count: usize) -> String {
    format!("{:039}", Uuid::new_v4().as_u128())[39 - count..].to_owned()
}

/// The 47 digits that a person types. `due_day` counts from the Unix epoch.
pub fn boleto_line(amount: u64, due_day: u64) -> String {
    const BANK_AND_CURRENCY: &str = "0019";
    // The factor began again at 1000 on 2025-02-22.
    let tail = format!("{:04}{amount:010}", 1000 + due_day.saturating_sub(20_141) % 9000);
    let free = digits(25);
    let overall = modulo_11(&format!("{BANK_AND_CURRENCY}{tail}{free}"));
    let fields = [&format!("{BANK_AND_CURRENCY}{}", &free[..5]), &free[5..15], &free[15..]];
    format!("{}{overall}{tail}", fields.map(|field| format!("{field}{}", modulo_10(field))).concat())
}

fn from_the_right(digits: &str) -> impl Iterator<Item = u32> {
    digits.chars().rev().filter_map(|digit| digit.to_digit(10))
}

fn modulo_10(digits: &str) -> u32 {
    let products = from_the_right(digits).zip([2, 1].into_iter().cycle()).map(|(digit, weight)| digit * weight);
    (10 - products.map(|product| product / 10 + product % 10).sum::<u32>() % 10) % 10
}

fn modulo_11(digits: &str) -> u32 {
    let sum: u32 = from_the_right(digits).zip((2..=9).cycle()).map(|(digit, weight)| digit * weight).sum();
    Some(11 - sum % 11).filter(|digit| *digit < 10).unwrap_or(1)
}

/// A dynamic BR Code.
pub fn pix(amount: u64) -> String {
    let field = |id: &str, value: &str| format!("{id}{:02}{value}", value.len());
    let location = format!("pix.example/qr/{}", Uuid::new_v4().simple());
    let fields = [
        field("00", "01"),
        field("01", "12"),
        field("26", &(field("00", "br.gov.bcb.pix") + &field("25", &location))),
        field("52", "0000"),
        field("53", "986"),
        field("54", &format!("{}.{:02}", amount / 100, amount % 100)),
        field("58", "BR"),
        field("59", "Stripe simulator"),
        field("60", "Sao Paulo"),
        field("62", &field("05", "***")),
    ];
    let text = fields.concat() + "6304";
    format!("{text}{:04X}", crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740).checksum(text.as_bytes()))
}
