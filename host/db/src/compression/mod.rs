//! Events and the records of calls are most of what a payment writes, and most of each is the names of its fields.
//!
//! A compressed document is `format (1) | length (4, little-endian) | LZ4 block`, which refers to `dictionary.txt`.
//! Those that 0.1.0 stored are plain JSON.

use lz4_flex::block::{compress_prepend_size_with_dict, decompress_size_prepended_with_dict};

use crate::{Result, StoreError};

const FORMAT: u8 = 1;
/// Part of the format: stored documents point into it. A field that it lacks only costs a few bytes.
const DICTIONARY: &[u8] = include_bytes!("dictionary.txt");

pub fn compress(json: impl AsRef<[u8]>) -> Vec<u8> {
    [&[FORMAT][..], &compress_prepend_size_with_dict(json.as_ref(), DICTIONARY)].concat()
}

pub fn decompress(stored: &[u8]) -> Result<String> {
    let json = match stored {
        [FORMAT, block @ ..] => decompress_size_prepended_with_dict(block, DICTIONARY).map_err(StoreError::corrupt)?,
        plain => plain.to_vec(),
    };
    String::from_utf8(json).map_err(StoreError::corrupt)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use sha2::{Digest, Sha256};

    use super::*;

    const EVENT: &str = r#"{"id":"evt_1","type":"refund.succeeded","created":1,"livemode":false,"data":{"object":{"id":"re_1","object":"refund","livemode":false,"reason":"ñandú"}}}"#;

    #[test]
    fn the_dictionary_never_changes() {
        assert_eq!(
            hex::encode(Sha256::digest(DICTIONARY)),
            "7ef2136f322dccf5d2a456a9c27b39f2fdedf4d7de2ef41e8c225fbe42794f85"
        );
    }

    #[test]
    fn an_event_takes_less_than_half_its_length() {
        assert!(compress(EVENT).len() < EVENT.len() / 2);
    }

    #[test]
    fn plain_json_is_read_as_it_is() {
        assert_eq!(decompress(EVENT.as_bytes()).unwrap(), EVENT);
    }

    #[test]
    fn a_block_that_is_cut_short_is_an_error() {
        let stored = compress(EVENT);
        assert!(decompress(&stored[..stored.len() - 1]).is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_comes_back_the_same(own in ".*", from in 0..DICTIONARY.len(), times in 0..20_usize) {
            let text = [own.as_str(), str::from_utf8(&DICTIONARY[from..]).unwrap()].concat().repeat(times);
            prop_assert_eq!(decompress(&compress(&text)).unwrap(), text);
        }
    }
}
