//! Tax ids as people type them, in the one form that plugins are given.

const MAX_LENGTH: usize = 40;
const NIT_WEIGHTS: [u32; 15] = [3, 7, 13, 17, 19, 23, 29, 37, 41, 43, 47, 53, 59, 67, 71];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TaxIdError {
    #[error("it has not the form of a tax id of this country")]
    Form,
    #[error("its check digit is wrong")]
    CheckDigit,
}

/// `country` is an ISO 3166-1 alpha-2 code in upper case. `wit/abilities.wit` gives the form for each.
pub fn canonical(typed: &str, country: &str) -> Result<String, TaxIdError> {
    let is_punctuation = |c: &char| c.is_whitespace() || is_dash(*c) || ".,/".contains(*c);
    let marks: String = typed.chars().filter(|c| !is_punctuation(c)).flat_map(char::to_uppercase).collect();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || (country == "MX" && "&Ñ".contains(c));
    require(marks.chars().all(is_plain) && (1..=MAX_LENGTH).contains(&marks.len()))?;
    match country {
        "BR" => cpf_or_cnpj(&marks).map(|()| marks),
        "CL" => rut(marks.trim_start_matches('0')),
        "MX" => rfc(&marks).map(|()| marks),
        "CO" => {
            let last_group = typed.rsplit_once(is_dash).map(|(_, last)| last.trim());
            nit(&marks, last_group.is_some_and(|last| last.len() == 1))
        }
        _ => Ok(marks),
    }
}

/// What such an id is called there, for an error's message.
pub fn name(country: &str) -> &'static str {
    match country {
        "BR" => "a CPF or a CNPJ",
        "CL" => "a RUT",
        "MX" => "an RFC",
        "CO" => "a cédula or a NIT",
        _ => "a tax id",
    }
}

/// Text that is pasted from a document may have any of these.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn cpf_or_cnpj(id: &str) -> Result<(), TaxIdError> {
    let (letters_up_to, top_weight) = match id.len() {
        11 => (0, 11),
        14 => (12, 9),
        _ => return Err(TaxIdError::Form),
    };
    // One digit repeated passes the check, and is nobody's.
    require(is_digits(&id[letters_up_to..]) && id.bytes().any(|byte| !id.starts_with(char::from(byte))))?;
    let holds = |at: usize| values(&id[at..=at]).eq([modulo_11(&id[..at], top_weight) % 11 % 10]);
    verify(holds(id.len() - 2) && holds(id.len() - 1))
}

fn rut(id: &str) -> Result<String, TaxIdError> {
    require((7..=9).contains(&id.len()))?;
    let (number, check) = id.split_at(id.len() - 1);
    require(is_digits(number) && (is_digits(check) || check == "K"))?;
    let expected = char::from_digit(modulo_11(number, 7) % 11, 10).unwrap_or('K');
    verify(check.starts_with(expected)).map(|()| format!("{number}-{check}"))
}

/// Only its shape: about 1.5% of the RFCs in use were issued with a wrong check digit.
fn rfc(id: &str) -> Result<(), TaxIdError> {
    let marks: Vec<char> = id.chars().collect();
    require((12..=13).contains(&marks.len()))?;
    let (letters, rest) = marks.split_at(marks.len() - 9);
    let (date, serial) = rest.split_at(6);
    let number = |digits: &[char]| String::from_iter(digits).parse::<u8>().unwrap_or(0);
    require(!letters.iter().any(char::is_ascii_digit) && serial.iter().all(char::is_ascii_alphanumeric))?;
    require(date.iter().all(char::is_ascii_digit))?;
    require((1..=12).contains(&number(&date[2..4])) && (1..=31).contains(&number(&date[4..])))
}

/// Only a dash tells a NIT's check digit from the last digit of a cédula.
fn nit(id: &str, has_check_digit: bool) -> Result<String, TaxIdError> {
    let (number, check) = id.split_at(id.len() - usize::from(has_check_digit));
    require(is_digits(id) && (5..=NIT_WEIGHTS.len()).contains(&number.len()))?;
    if !has_check_digit {
        return Ok(id.to_owned());
    }
    let rest = values(number).rev().zip(NIT_WEIGHTS).map(|(digit, weight)| digit * weight).sum::<u32>() % 11;
    verify(values(check).eq([if rest > 1 { 11 - rest } else { rest }])).map(|()| format!("{number}-{check}"))
}

/// From 1 to 11. The weights rise from 2 at the right, and begin again after `top_weight`.
fn modulo_11(text: &str, top_weight: u32) -> u32 {
    11 - values(text).rev().zip((2..=top_weight).cycle()).map(|(value, weight)| value * weight).sum::<u32>() % 11
}

/// A CNPJ's letter is worth its distance from `0` in ASCII, as a digit is.
fn values(text: &str) -> impl DoubleEndedIterator<Item = u32> {
    text.bytes().map(|byte| u32::from(byte.saturating_sub(b'0')))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn require(has_form: bool) -> Result<(), TaxIdError> {
    has_form.then_some(()).ok_or(TaxIdError::Form)
}

fn verify(adds_up: bool) -> Result<(), TaxIdError> {
    adds_up.then_some(()).ok_or(TaxIdError::CheckDigit)
}
