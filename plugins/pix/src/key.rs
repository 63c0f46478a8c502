//! A Pix key as a person types it, in the form that banks take.

const MAX_CHARS: usize = 77;

/// A key of no known kind is left as it is, for the bank to judge.
pub fn canonical(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let plain = typed.replace(['.', '-', '/', '(', ')', ' '], "");
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_random = typed.len() == 36 && plain.len() == 32 && plain.bytes().all(|byte| byte.is_ascii_hexdigit());
    // A CNPJ may have letters, but not in its two check digits.
    let is_cnpj = plain.len() == 14 && plain.bytes().all(|byte| byte.is_ascii_alphanumeric()) && digits(&plain[12..]);
    let key = if typed.contains('@') || is_random {
        typed.to_lowercase()
    } else if typed.starts_with('(') && digits(&plain) {
        format!("+55{plain}")
    } else if is_cnpj || digits(plain.trim_start_matches('+')) {
        plain.to_ascii_uppercase()
    } else {
        typed.to_owned()
    };
    (1..=MAX_CHARS).contains(&key.chars().count()).then_some(key)
}
