//! What the bank holds for one account.

use std::collections::HashMap;

use apipay_simulator_kit::{Books, ChargeEntry, ChargeStatus, RefundEntry};
use chrono::{DateTime, Utc};
use serde::Deserialize;

use crate::cob::{Cob, Pix};
use crate::dialect::Dialect;

#[derive(Default)]
pub struct Records {
    pub(crate) cobs: Vec<Cob>,
    pub(crate) tokens: HashMap<String, Token>,
    pub(crate) switches: Switches,
}

pub(crate) struct Token {
    pub dialect: Dialect,
    pub scopes: String,
    pub expires_at: DateTime<Utc>,
}

/// Ways in which banks, or applications at a bank, differ.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Switches {
    /// A cob has only its `location`.
    pub no_code: bool,
    /// `REMOVIDO_…`, and `expiracao` as a string, as in the standard's prose and examples.
    pub loose_wording: bool,
    /// Refunds take an hour.
    pub slow_refunds: bool,
    pub failing_refunds: bool,
    /// Those that the application does not have.
    pub missing_scopes: Vec<String>,
}

impl Records {
    pub(crate) fn cob(&mut self, txid: &str) -> Option<&mut Cob> {
        self.cobs.iter_mut().rfind(|cob| cob.txid == txid)
    }

    pub(crate) fn all_pix(&mut self) -> impl Iterator<Item = &mut Pix> {
        self.cobs.iter_mut().flat_map(|cob| &mut cob.pix)
    }

    pub(crate) fn pix(&mut self, end_to_end_id: &str) -> Option<&mut Pix> {
        self.all_pix().find(|pix| pix.end_to_end_id == end_to_end_id)
    }

    pub(crate) fn entries(&self) -> Books {
        let mut books = Books::default();
        for pix in self.cobs.iter().flat_map(|cob| &cob.pix) {
            books.charges.push(ChargeEntry {
                id: pix.end_to_end_id.clone(),
                reference: Some(pix.txid.clone()),
                amount_minor: pix.centavos,
                currency: "BRL".to_owned(),
                status: ChargeStatus::Captured,
                refundable: true,
            });
            books.refunds.extend(pix.refunds.iter().map(|refund| RefundEntry {
                id: refund.id.clone(),
                charge: pix.end_to_end_id.clone(),
                reference: Some(pix.txid.clone()),
                amount_minor: refund.centavos,
                currency: "BRL".to_owned(),
                status: refund.status,
            }));
        }
        books
    }
}
