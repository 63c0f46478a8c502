//! What a gateway last made of an account's settings.

use apipay_domain::{AccountId, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use crate::{Result, TenantTx, sql};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CheckStatus {
    Ok,
    /// Live credentials on a test account, or the reverse.
    WrongMode,
    Rejected,
    /// The plugin has no check.
    Unsupported,
    /// The plugin crashed, though the gateway was not down.
    Fault,
    /// The gateway could not be asked.
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CredentialCheck {
    pub status: CheckStatus,
    pub message: Option<String>,
    pub checked_at: Timestamp,
    /// The plugin's version that made it.
    pub version: String,
    /// This check, or an earlier one of the same settings, lets the account take payments.
    pub passed: bool,
    /// Unknown for settings that were saved with no check.
    pub settings_saved_at: Option<Timestamp>,
}

impl TenantTx {
    /// Inside a change to the account. It leaves `updated_at`, which is for what people change.
    pub async fn set_credential_check(&mut self, id: AccountId, check: &CredentialCheck, revision: i64) -> Result<()> {
        let set = sql::query("UPDATE apipay.gateway_accounts SET credential_check = $2, revision = $3 WHERE id = $1");
        set.bind(id.uuid()).bind(Json(check)).bind(revision).execute(self.conn()).await?;
        Ok(())
    }
}
