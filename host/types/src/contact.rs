//! Phone numbers and e-mail addresses as people type them.

use crate::tax_id::is_dash;

pub const MAX_EMAIL: usize = 254;

/// A country, its calling code, and what turns a number as it is dialled there into the part after that code.
type Plan = (&'static str, &'static str, fn(&str) -> Option<String>);

const PLANS: [Plan; 7] = [
    ("AR", "54", argentina),
    ("BR", "55", brazil),
    ("CL", "56", |number| shaped(without_trunk(number), 9, "23456789")),
    ("CO", "57", |number| shaped(number, 10, "3").or_else(|| shaped(number, 10, "6").filter(|n| n.starts_with("60")))),
    ("MX", "52", mexico),
    ("PE", "51", |number| shaped(number, 9, "9").or_else(|| shaped(without_trunk(number), 8, "145678"))),
    ("UY", "598", |number| shaped(without_trunk(number), 8, "249")),
];

/// The shape of an address. Whether it exists is for the gateway to find out.
pub fn is_email(text: &str) -> bool {
    let shaped =
        text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && !host.is_empty() && !host.contains('@'));
    shaped && !text.contains(|c: char| c.is_whitespace() || c.is_control())
}

/// In E.164. A number with no `+` is of `country`, an ISO 3166-1 alpha-2 code in upper case.
pub fn phone(typed: &str, country: &str) -> Option<String> {
    // A phone's address book wraps a number that is copied from it in marks of direction.
    let is_punctuation = |c: char| c.is_whitespace() || is_dash(c) || "().\u{200e}\u{202a}\u{202c}\u{202d}".contains(c);
    let marks = typed.replace(is_punctuation, "");
    let abroad = marks.strip_prefix('+').or_else(|| marks.strip_prefix("00"));
    let digits = abroad.unwrap_or(&marks);
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    if abroad.is_none() {
        let (_, code, national) = PLANS.iter().find(|(each, ..)| *each == country)?;
        return Some(format!("+{code}{}", national(digits).or_else(|| national(digits.strip_prefix(code)?))?));
    }
    match PLANS.iter().find(|(_, code, _)| digits.starts_with(code)) {
        Some((_, code, national)) => Some(format!("+{code}{}", national(&digits[code.len()..])?)),
        None => ((8..=15).contains(&digits.len()) && !digits.starts_with('0')).then(|| format!("+{digits}")),
    }
}

/// A mobile has a 9 before its area code when dialled from abroad, and a 15 after it when dialled from home.
fn argentina(number: &str) -> Option<String> {
    let number = without_trunk(number);
    let (is_mobile, number) = number.strip_prefix('9').map_or((false, number), |rest| (true, rest));
    let after_area = (2..=4).find(|at| number.len() == 12 && number[*at..].starts_with("15"));
    let plain = after_area.map_or(number.to_owned(), |at| [&number[..at], &number[at + 2..]].concat());
    shaped(&plain, 10, "123").map(|plain| if is_mobile || after_area.is_some() { format!("9{plain}") } else { plain })
}

/// After the trunk 0 may come the two digits of a carrier.
fn brazil(number: &str) -> Option<String> {
    let number = match number.strip_prefix('0') {
        Some(rest) if rest.len() > 11 => &rest[2..],
        rest => rest.unwrap_or(number),
    };
    let (area, local) = number.split_at_checked(2).filter(|(area, _)| !area.contains('0'))?;
    shaped(local, 9, "9").or_else(|| shaped(local, 8, "2345")).map(|local| format!("{area}{local}"))
}

/// These prefixes were dropped in 2019, and are still in address books.
fn mexico(number: &str) -> Option<String> {
    let bare = ["044", "045", "01", "1"].into_iter().find_map(|prefix| number.strip_prefix(prefix));
    shaped(bare.unwrap_or(number), 10, "23456789")
}

fn without_trunk(number: &str) -> &str {
    number.strip_prefix('0').unwrap_or(number)
}

fn shaped(number: &str, length: usize, first_digits: &str) -> Option<String> {
    (number.len() == length && number.starts_with(|first| first_digits.contains(first))).then(|| number.to_owned())
}
