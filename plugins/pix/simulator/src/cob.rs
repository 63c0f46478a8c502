//! A request for payment, the money that it has received and the refunds of that, and how the standard writes each.

use apipay_simulator_kit::RefundStatus;
use chrono::{DateTime, TimeDelta, Utc};
use serde_json::{Value, json};

use crate::br_code;
use crate::records::Switches;
use crate::wire::{instant, reais, settlement_id};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Active,
    Concluded,
    RemovedByReceiver,
    RemovedByBank,
}

pub struct Cob {
    pub txid: String,
    pub status: Status,
    pub revision: u32,
    pub created_at: DateTime<Utc>,
    pub lifetime_seconds: u32,
    pub centavos: u64,
    pub key: String,
    /// The optional members of the request, which come back as they were sent.
    pub echoed: serde_json::Map<String, Value>,
    pub location_id: usize,
    pub location: String,
    pub pix: Vec<Pix>,
}

pub struct Pix {
    pub end_to_end_id: String,
    pub txid: String,
    pub key: String,
    pub centavos: u64,
    pub received_at: DateTime<Utc>,
    pub refunds: Vec<Refund>,
}

pub struct Refund {
    pub id: String,
    pub return_id: String,
    pub centavos: u64,
    pub nature: &'static str,
    pub status: RefundStatus,
    pub requested_at: DateTime<Utc>,
    pub due_at: DateTime<Utc>,
    pub will_fail: bool,
}

impl Cob {
    pub fn is_payable(&self, now: DateTime<Utc>) -> bool {
        self.status == Status::Active && now < self.created_at + TimeDelta::seconds(self.lifetime_seconds.into())
    }

    /// Any amount concludes it, and one that was removed stays so.
    pub fn receive(&mut self, centavos: u64, now: DateTime<Utc>) -> &Pix {
        if self.status == Status::Active {
            self.status = Status::Concluded;
        }
        self.pix.push(Pix {
            end_to_end_id: settlement_id('E', now),
            txid: self.txid.clone(),
            key: self.key.clone(),
            centavos,
            received_at: now,
            refunds: Vec::new(),
        });
        &self.pix[self.pix.len() - 1]
    }

    /// As the answer to a write, which lists no Pix.
    pub fn summary(&self, switches: &Switches) -> Value {
        let status = match self.status {
            Status::Active => "ATIVA",
            Status::Concluded => "CONCLUIDA",
            Status::RemovedByReceiver => "REMOVIDA_PELO_USUARIO_RECEBEDOR",
            Status::RemovedByBank => "REMOVIDA_PELO_PSP",
        };
        let created_at = instant(self.created_at);
        let mut cob = json!({
            "calendario": {"criacao": created_at, "expiracao": self.lifetime_seconds},
            "txid": self.txid,
            "revisao": self.revision,
            "loc": {
                "id": self.location_id,
                "txid": self.txid,
                "location": self.location,
                "tipoCob": "cob",
                "criacao": created_at,
            },
            "location": self.location,
            "status": status,
            "valor": {"original": reais(self.centavos)},
            "chave": self.key,
        });
        for (name, value) in &self.echoed {
            cob[name] = value.clone();
        }
        if !switches.no_code {
            cob["pixCopiaECola"] = br_code::write(&self.location).into();
        }
        if switches.loose_wording {
            cob["status"] = status.replace("REMOVIDA", "REMOVIDO").into();
            cob["calendario"]["expiracao"] = self.lifetime_seconds.to_string().into();
        }
        cob
    }

    pub fn in_full(&self, switches: &Switches) -> Value {
        let mut cob = self.summary(switches);
        if !self.pix.is_empty() {
            cob["pix"] = self.pix.iter().map(Pix::to_json).collect();
        }
        cob
    }
}

impl Pix {
    pub fn refundable_centavos(&self) -> u64 {
        let counted = self.refunds.iter().filter(|refund| refund.status != RefundStatus::Failed);
        self.centavos.saturating_sub(counted.map(|refund| refund.centavos).sum())
    }

    pub fn to_json(&self) -> Value {
        let mut pix = json!({
            "endToEndId": self.end_to_end_id,
            "txid": self.txid,
            "valor": reais(self.centavos),
            "chave": self.key,
            "horario": instant(self.received_at),
        });
        if !self.refunds.is_empty() {
            pix["devolucoes"] = self.refunds.iter().map(Refund::to_json).collect();
        }
        pix
    }
}

impl Refund {
    /// One that is made as soon as the bank next catches up.
    pub fn new(id: String, centavos: u64, nature: &'static str, now: DateTime<Utc>) -> Self {
        let (return_id, status) = (settlement_id('D', now), RefundStatus::Pending);
        Self { id, return_id, centavos, nature, status, requested_at: now, due_at: now, will_fail: false }
    }

    pub fn to_json(&self) -> Value {
        let mut refund = json!({
            "id": self.id,
            "rtrId": self.return_id,
            "valor": reais(self.centavos),
            "natureza": self.nature,
            "horario": {"solicitacao": instant(self.requested_at)},
        });
        refund["status"] = match self.status {
            RefundStatus::Pending => "EM_PROCESSAMENTO",
            RefundStatus::Succeeded => {
                refund["horario"]["liquidacao"] = instant(self.due_at).into();
                "DEVOLVIDO"
            }
            RefundStatus::Failed => {
                refund["motivo"] = "Saldo insuficiente para a devolução.".into();
                "NAO_REALIZADO"
            }
        }
        .into();
        refund
    }
}
