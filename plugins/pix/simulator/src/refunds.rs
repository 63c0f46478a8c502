//! `/pix/{e2eid}` and its refunds.

use apipay_simulator_kit::{Account, RefundStatus, Simulator};
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use chrono::TimeDelta;
use serde_json::Value;

use crate::cob::Refund;
use crate::dialect::{Answer, Dialect, Refusal};
use crate::oauth::Caller;
use crate::records::Records;
use crate::{webhooks, wire};

const WINDOW: TimeDelta = TimeDelta::days(90);
const SLOW: TimeDelta = TimeDelta::hours(1);

pub fn routes(prefix: &str) -> Router<Simulator<Records>> {
    Router::new()
        .route(&format!("{prefix}/pix/{{e2eid}}"), get(read_pix))
        .route(&format!("{prefix}/pix/{{e2eid}}/devolucao/{{id}}"), get(read).put(create))
}

async fn read_pix(caller: Caller, Path(end_to_end_id): Path<String>) -> Answer {
    let mut records = caller.account.records();
    Ok(Json(records.pix(&end_to_end_id).ok_or(caller.refuse(Refusal::NoSuchPix))?.to_json()).into_response())
}

async fn read(caller: Caller, Path((end_to_end_id, id)): Path<(String, String)>) -> Answer {
    let mut records = caller.account.records();
    let pix = records.pix(&end_to_end_id).ok_or(caller.refuse(Refusal::NoSuchPix))?;
    let refund = pix.refunds.iter().find(|refund| refund.id == id).ok_or(caller.refuse(Refusal::NoSuchRefund))?;
    Ok(Json(refund.to_json()).into_response())
}

/// The answer always says that it is being made.
async fn create(caller: Caller, Path((end_to_end_id, id)): Path<(String, String)>, Json(body): Json<Value>) -> Answer {
    let answer = accept(&caller, &end_to_end_id, id, &body).map_err(|refusal| caller.refuse(refusal))?;
    settle_due(&caller.account);
    Ok((StatusCode::CREATED, Json(answer)).into_response())
}

fn accept(caller: &Caller, end_to_end_id: &str, id: String, body: &Value) -> Result<Value, Refusal> {
    let is_well_formed = wire::is_id(&id, 1) && body.get("descricao").is_none_or(|text| wire::is_text(text, 140));
    let centavos = wire::centavos(&body["valor"]).filter(|_| is_well_formed);
    let centavos = centavos.ok_or(Refusal::BadRefund("A devolução não respeita o schema."))?;
    let (now, mut records) = (caller.account.now(), caller.account.records());
    let due_at = if records.switches.slow_refunds { now + SLOW } else { now };
    // Efí's test environment fails a refund of one centavo.
    let will_fail = records.switches.failing_refunds || (caller.dialect == Dialect::Efi && centavos == 1);
    let pix = records.pix(end_to_end_id).ok_or(Refusal::NoSuchPix)?;
    if pix.refunds.iter().any(|refund| refund.id == id) {
        return Err(Refusal::RefundIdInUse);
    }
    if centavos > pix.refundable_centavos() {
        return Err(Refusal::BadRefund("As devoluções passariam do valor do Pix."));
    }
    if now > pix.received_at + WINDOW {
        return Err(Refusal::BadRefund("O prazo de 90 dias para a devolução terminou."));
    }
    let refund = Refund { due_at, will_fail, ..Refund::new(id, centavos, "ORIGINAL", now) };
    let answer = refund.to_json();
    pix.refunds.push(refund);
    Ok(answer)
}

pub fn settle_due(account: &Account<Records>) {
    let now = account.now();
    for pix in account.records().all_pix() {
        let mut changed = false;
        for refund in pix.refunds.iter_mut().filter(|r| r.status == RefundStatus::Pending && r.due_at <= now) {
            refund.status = if refund.will_fail { RefundStatus::Failed } else { RefundStatus::Succeeded };
            changed = true;
        }
        if changed {
            webhooks::announce(account, "devolucao", pix);
        }
    }
}
