use apipay_db::{Keyring, KeyringError};
use uuid::Uuid;

const OLD: &str = "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=";
const OLD_IN_HEX: &str = "000102030405060708090a0b0c0d0e0f101112131415161718191A1B1C1D1E1F";
const NEW: &str = "ICEiIyQlJicoKSorLC0uLzAxMjM0NTY3ODk6Ozw9Pj8=";
const ROW: Uuid = Uuid::from_u128(7);

#[test]
fn a_value_opens_only_for_its_own_purpose_and_row() {
    let keyring = Keyring::parse(OLD).unwrap();
    let sealed = keyring.seal("accounts.secrets", ROW, "secret");
    assert_eq!(keyring.open("accounts.secrets", ROW, &sealed).unwrap(), b"secret");
    assert_eq!(keyring.open("accounts.secrets", Uuid::from_u128(8), &sealed), Err(KeyringError::Damaged));
    assert_eq!(keyring.open("endpoints.secrets", ROW, &sealed), Err(KeyringError::Damaged));
}

#[test]
fn equal_values_share_nothing_but_the_key_id() {
    let keyring = Keyring::parse(OLD).unwrap();
    let [first, second] = [(); 2].map(|()| keyring.seal("purpose", ROW, [0; 64]));
    let start = keyring.newest_prefix().len();
    assert!(first[start..].chunks_exact(16).zip(second[start..].chunks_exact(16)).all(|(a, b)| a != b));
}

#[test]
fn any_changed_or_missing_byte_is_noticed() {
    let keyring = Keyring::parse(OLD).unwrap();
    let sealed = keyring.seal("purpose", ROW, "secret");
    for index in 0..sealed.len() {
        let mut changed = sealed.clone();
        changed[index] ^= 1;
        assert!(keyring.open("purpose", ROW, &changed).is_err(), "changed at {index}");
        assert!(keyring.open("purpose", ROW, &sealed[..index]).is_err(), "cut at {index}");
    }
}

#[test]
fn a_rewrapped_value_needs_only_the_newest_key() {
    let [old, both, new] = [OLD, &format!("{NEW},\r\n{OLD_IN_HEX}\n"), NEW].map(|keys| Keyring::parse(keys).unwrap());
    let sealed = old.seal("purpose", ROW, "secret");
    assert!(matches!(new.open("purpose", ROW, &sealed), Err(KeyringError::UnknownKey(_))));

    let rewrapped = both.rewrap(&sealed).unwrap();
    assert_eq!(new.open("purpose", ROW, &rewrapped).unwrap(), b"secret");
    assert!(matches!(old.open("purpose", ROW, &rewrapped), Err(KeyringError::UnknownKey(_))));
}

#[test]
fn a_key_of_the_wrong_size_is_refused_by_its_place() {
    assert_eq!(Keyring::parse(" , ").unwrap_err(), KeyringError::NoKey);
    assert_eq!(Keyring::parse(&format!("{NEW},c2hvcnQ=")).unwrap_err(), KeyringError::MalformedKey(2));
}
