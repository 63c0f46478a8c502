//! Keeps card numbers out of the hub.

use std::{borrow::Cow, ops::RangeInclusive};

const CARD_LENGTHS: RangeInclusive<usize> = 13..=19;

/// Whether `text` is a card number, with or without the separators that people type.
pub fn is_card_number(text: &str) -> bool {
    let digits: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace() && !b"-.".contains(byte)).collect();
    digits.iter().all(u8::is_ascii_digit) && CARD_LENGTHS.contains(&digits.len()) && passes_luhn(&digits)
}

/// Replaces all but the last four digits of each card number in `text` with `*`.
///
/// Only a number that stands alone and starts as an issued card does (2 to 6) is masked, which spares
/// times in milliseconds and most ids.
pub fn mask_card_numbers(text: &str) -> Cow<'_, str> {
    let mut masked = Cow::Borrowed(text);
    let bytes = text.as_bytes();
    for start in 0..bytes.len() {
        let starts_a_number = (b'2'..=b'6').contains(&bytes[start]) && (start == 0 || !joins(bytes[start - 1]));
        let Some(length) = starts_a_number.then(|| card_length(&bytes[start..])).flatten() else { continue };
        let hidden = start..start + length - 4;
        let stars = text[hidden.clone()].replace(|c: char| c.is_ascii_digit(), "*");
        masked.to_mut().replace_range(hidden, &stars);
    }
    masked
}

fn joins(byte: u8) -> bool {
    byte.is_ascii_alphanumeric()
}

/// The length of the card number that `bytes` starts with, counting single separators between its digits.
fn card_length(bytes: &[u8]) -> Option<usize> {
    let mut digits = [0; *CARD_LENGTHS.end()];
    let mut count = 0;
    for (index, &byte) in bytes.iter().enumerate() {
        let next = bytes.get(index + 1).copied();
        if byte.is_ascii_digit() {
            *digits.get_mut(count)? = byte;
            count += 1;
            if !next.is_some_and(joins) && CARD_LENGTHS.contains(&count) && passes_luhn(&digits[..count]) {
                return Some(index + 1);
            }
        } else if !(b" -".contains(&byte) && next.is_some_and(|next| next.is_ascii_digit())) {
            return None;
        }
    }
    None
}

fn passes_luhn(digits: &[u8]) -> bool {
    let weigh = |(place, digit): (usize, &u8)| {
        let value = u32::from(digit - b'0') << (place % 2);
        value / 10 + value % 10
    };
    digits.iter().rev().enumerate().map(weigh).sum::<u32>() % 10 == 0
}
