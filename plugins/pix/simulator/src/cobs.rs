//! `/cob/{txid}`.

use apipay_simulator_kit::Simulator;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::cob::{Cob, Status};
use crate::dialect::{Answer, Dialect, Refusal};
use crate::oauth::Caller;
use crate::records::Records;
use crate::wire::{self, is_id, is_text};

const DEFAULT_LIFETIME_SECONDS: u32 = 86_400;

type IsWellFormed = fn(&Value) -> bool;

const OPTIONAL: [(&str, IsWellFormed); 3] =
    [("solicitacaoPagador", |text| is_text(text, 140)), ("infoAdicionais", are_notes), ("devedor", is_debtor)];

pub fn routes(prefix: &str) -> Router<Simulator<Records>> {
    Router::new().route(&format!("{prefix}/cob/{{txid}}"), get(read).put(create).patch(remove))
}

fn are_notes(notes: &Value) -> bool {
    let is_note = |note: &Value| is_text(&note["nome"], 50) && is_text(&note["valor"], 200);
    notes.as_array().is_some_and(|notes| notes.len() <= 50 && notes.iter().all(is_note))
}

fn is_debtor(debtor: &Value) -> bool {
    let has_tax_id = match (debtor["cpf"].as_str(), debtor["cnpj"].as_str()) {
        (Some(cpf), None) => cpf.len() == 11 && cpf.bytes().all(|byte| byte.is_ascii_digit()),
        (None, Some(cnpj)) => cnpj.len() == 14 && cnpj.bytes().all(|b| b.is_ascii_digit() || b.is_ascii_uppercase()),
        _ => false,
    };
    has_tax_id && is_text(&debtor["nome"], 200)
}

fn parse(caller: &Caller, txid: String, body: &Value) -> Result<Cob, Refusal> {
    if !is_id(&txid, 26) {
        return Err(Refusal::BadCob("txid"));
    }
    let lifetime = body["calendario"].as_object().ok_or(Refusal::BadCob("calendario"))?.get("expiracao");
    let positive = |given: &Value| i32::try_from(given.as_u64()?).ok().filter(|s| *s > 0).map(i32::unsigned_abs);
    let lifetime_seconds =
        lifetime.map_or(Some(DEFAULT_LIFETIME_SECONDS), positive).ok_or(Refusal::BadCob("calendario.expiracao"))?;
    let centavos = wire::centavos(&body["valor"]["original"]).ok_or(Refusal::BadCob("valor.original"))?;
    if body["chave"].as_str().ok_or(Refusal::BadCob("chave"))? != caller.pix_key() {
        return Err(Refusal::NotOurKey);
    }
    let mut echoed = serde_json::Map::new();
    for (name, is_valid) in OPTIONAL {
        match body.get(name) {
            Some(value) if is_valid(value) => drop(echoed.insert(name.to_owned(), value.clone())),
            Some(_) => return Err(Refusal::BadCob(name)),
            None => {}
        }
    }
    Ok(Cob {
        txid,
        status: Status::Active,
        revision: 0,
        created_at: caller.account.now(),
        lifetime_seconds,
        centavos,
        key: caller.pix_key(),
        echoed,
        location_id: 0,
        location: format!("pix.example.com/qr/v2/{}", uuid::Uuid::new_v4().simple()),
        pix: Vec::new(),
    })
}

/// By the standard, a PUT on an active cob revises it. Efí refuses that.
async fn create(caller: Caller, Path(txid): Path<String>, Json(body): Json<Value>) -> Answer {
    let asked = parse(&caller, txid, &body).map_err(|refusal| caller.refuse(refusal))?;
    let Records { cobs, switches, .. } = &mut *caller.account.records();
    let answer = match cobs.iter_mut().find(|cob| cob.txid == asked.txid) {
        Some(cob) if cob.status == Status::Active && caller.dialect == Dialect::Inter => {
            (cob.lifetime_seconds, cob.centavos, cob.echoed) = (asked.lifetime_seconds, asked.centavos, asked.echoed);
            cob.revision += 1;
            cob.summary(switches)
        }
        Some(_) => return Err(caller.refuse(Refusal::TxidInUse)),
        None => {
            let cob = Cob { location_id: cobs.len() + 1, ..asked };
            let answer = cob.summary(switches);
            cobs.push(cob);
            answer
        }
    };
    Ok((StatusCode::CREATED, Json(answer)).into_response())
}

async fn read(caller: Caller, Path(txid): Path<String>) -> Answer {
    let records = caller.account.records();
    let cob = records.cobs.iter().rfind(|cob| cob.txid == txid).ok_or(caller.refuse(Refusal::NoSuchCob))?;
    Ok(Json(cob.in_full(&records.switches)).into_response())
}

/// Of the changes that a PATCH can make, only removal is simulated.
async fn remove(caller: Caller, Path(txid): Path<String>, Json(body): Json<Value>) -> Answer {
    if body != json!({"status": "REMOVIDA_PELO_USUARIO_RECEBEDOR"}) {
        return Err(caller.refuse(Refusal::BadCob("status")));
    }
    let Records { cobs, switches, .. } = &mut *caller.account.records();
    let cob = cobs.iter_mut().rfind(|cob| cob.txid == txid).ok_or(caller.refuse(Refusal::NoSuchCob))?;
    if cob.status != Status::Active {
        return Err(caller.refuse(Refusal::NotActive));
    }
    cob.status = Status::RemovedByReceiver;
    cob.revision += 1;
    Ok(Json(cob.summary(switches)).into_response())
}
