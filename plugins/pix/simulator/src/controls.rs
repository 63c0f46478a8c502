//! Controls for what the bank does by itself.

use apipay_simulator_kit::{Account, Simulator};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{delete, get, post, put};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cob::{Refund, Status};
use crate::dialect::Dialect;
use crate::merchant::Merchant;
use crate::records::{Records, Switches};
use crate::{refunds, wire};

type Done = Result<StatusCode, (StatusCode, &'static str)>;

pub fn routes() -> Router<Simulator<Records>> {
    Router::new()
        .route("/_sim/accounts/others", post(open_account_at_inter))
        .route("/_sim/switches", put(set_switches))
        .route("/_sim/tokens", delete(revoke_tokens))
        .route("/_sim/cobs", get(list_cobs))
        .route("/_sim/cobs/{txid}", delete(remove_cob))
        .route("/_sim/forced-refunds", post(force_refund))
}

async fn open_account_at_inter(State(simulator): State<Simulator<Records>>) -> Json<[Value; 1]> {
    let mut profile = json!(Merchant(&wire::random(32)).sign_up(&simulator, Dialect::Inter));
    profile["gateway_id"] = "pix_inter".into();
    profile["endpoint"] = simulator.api_origin().into();
    Json([profile])
}

async fn set_switches(account: Account<Records>, Json(switches): Json<Switches>) -> StatusCode {
    account.records().switches = switches;
    StatusCode::NO_CONTENT
}

async fn revoke_tokens(account: Account<Records>) -> StatusCode {
    account.records().tokens.clear();
    StatusCode::NO_CONTENT
}

async fn list_cobs(account: Account<Records>) -> Json<Vec<Value>> {
    let records = account.records();
    Json(records.cobs.iter().map(|cob| cob.in_full(&records.switches)).collect())
}

async fn remove_cob(account: Account<Records>, Path(txid): Path<String>) -> Done {
    let mut records = account.records();
    let cob = records.cob(&txid).filter(|cob| cob.status == Status::Active);
    cob.ok_or((StatusCode::NOT_FOUND, "No active cob has this txid"))?.status = Status::RemovedByBank;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Claim {
    /// An `endToEndId`.
    pix: String,
    /// All that is left, if left out.
    amount_minor: Option<u64>,
}

/// A fraud claim (MED) that the bank has upheld.
async fn force_refund(account: Account<Records>, Json(claim): Json<Claim>) -> Done {
    {
        let mut records = account.records();
        let pix = records.pix(&claim.pix).ok_or((StatusCode::NOT_FOUND, "There is no such Pix"))?;
        let centavos = claim.amount_minor.unwrap_or(pix.refundable_centavos());
        if !(1..=pix.refundable_centavos()).contains(&centavos) {
            return Err((StatusCode::CONFLICT, "That much of the Pix is not left"));
        }
        pix.refunds.push(Refund::new(wire::random(32), centavos, "MED_FRAUDE", account.now()));
    }
    refunds::settle_due(&account);
    Ok(StatusCode::NO_CONTENT)
}
