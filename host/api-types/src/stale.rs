//! Keeps a change that was made from an old copy from undoing a newer one.

use apipay_types::Timestamp;

use crate::{Error, Result};

/// `expected` is a patch's `expected_updated_at`. `stored` must have been read under the lock that the change takes.
pub fn refuse(what: &str, expected: Option<Timestamp>, stored: Timestamp) -> Result<()> {
    if expected.is_some_and(|expected| expected != stored) {
        let detail =
            format!("This {what} was changed after you read it, so nothing was saved. Reload it and try again.");
        return Err(Error::conflict("stale_update", detail));
    }
    Ok(())
}
