//! Where the two banks differ: their paths, and how they refuse.

use axum::Json;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Efi,
    /// It follows the standard.
    Inter,
}

#[derive(Clone, Copy)]
pub enum Refusal {
    /// The property at fault.
    BadCob(&'static str),
    NotOurKey,
    TxidInUse,
    NoSuchCob,
    NotActive,
    NoSuchPix,
    NoSuchRefund,
    RefundIdInUse,
    BadRefund(&'static str),
    NoSuchWebhook,
    BadWebhook(&'static str),
    NoScope,
}

pub type Answer = Result<Response, Refused>;

pub struct Refused(pub Dialect, pub Refusal);

impl Dialect {
    pub fn of(uri: &Uri) -> Self {
        if uri.path().starts_with(Self::Inter.prefix()) || uri.path() == Self::Inter.token_path() {
            Self::Inter
        } else {
            Self::Efi
        }
    }

    pub fn prefix(self) -> &'static str {
        match self {
            Self::Efi => "/v2",
            Self::Inter => "/pix/v2",
        }
    }

    pub fn token_path(self) -> &'static str {
        match self {
            Self::Efi => "/oauth/token",
            Self::Inter => "/oauth/v2/token",
        }
    }
}

impl Refusal {
    fn reason(self) -> String {
        match self {
            Self::BadCob(property) => return format!("O campo {property} não respeita o schema."),
            Self::NotOurKey => "A chave não pertence a esta conta.",
            Self::TxidInUse => "O txid já foi usado em outra cobrança.",
            Self::NoSuchCob => "Não há cobrança com este txid.",
            Self::NotActive => "A cobrança não está ativa.",
            Self::NoSuchPix => "Não há Pix com este endToEndId.",
            Self::NoSuchRefund => "Não há devolução com este id.",
            Self::RefundIdInUse => "O id já foi usado em outra devolução.",
            Self::NoSuchWebhook => "Não há webhook para esta chave.",
            Self::NoScope => "O token não tem o escopo necessário.",
            Self::BadRefund(reason) | Self::BadWebhook(reason) => reason,
        }
        .to_owned()
    }

    fn at_efi(self) -> (u16, &'static str) {
        match self {
            Self::BadCob("valor.original") => (400, "valor_invalido"),
            Self::BadCob(_) => (400, "json_invalido"),
            Self::NotOurKey => (400, "chave_invalida"),
            Self::TxidInUse => (409, "txid_duplicado"),
            Self::NoSuchCob => (400, "cobranca_nao_encontrada"),
            Self::NotActive => (409, "status_cobranca_invalido"),
            Self::NoSuchPix => (400, "pix_nao_encontrado"),
            Self::NoSuchRefund => (400, "devolucao_nao_encontrada"),
            Self::RefundIdInUse => (409, "devolucao_id_duplicado"),
            Self::BadRefund(_) => (400, "valor_invalido"),
            Self::NoSuchWebhook => (400, "webhook_nao_encontrado"),
            Self::BadWebhook(_) => (400, "webhook_invalido"),
            Self::NoScope => (403, "insufficient_scope"),
        }
    }

    fn by_the_standard(self) -> (u16, &'static str) {
        match self {
            Self::BadCob(_) | Self::NotOurKey | Self::TxidInUse | Self::NotActive => (400, "CobOperacaoInvalida"),
            Self::NoSuchCob => (404, "CobNaoEncontrado"),
            Self::NoSuchPix => (404, "PixNaoEncontrado"),
            Self::NoSuchRefund => (404, "PixDevolucaoNaoEncontrada"),
            Self::RefundIdInUse | Self::BadRefund(_) => (400, "PixDevolucaoInvalida"),
            Self::NoSuchWebhook => (404, "WebhookNaoEncontrado"),
            Self::BadWebhook(_) => (400, "WebhookOperacaoInvalida"),
            Self::NoScope => (403, "AcessoNegado"),
        }
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let Self(dialect, refusal) = self;
        let code = |status| StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST);
        if dialect == Dialect::Efi {
            let (status, name) = refusal.at_efi();
            return (code(status), Json(json!({"nome": name, "mensagem": refusal.reason()}))).into_response();
        }
        let (status, name) = refusal.by_the_standard();
        let kind = format!("https://pix.bcb.gov.br/api/v2/error/{name}");
        let mut problem = json!({"type": kind, "title": name, "status": status, "detail": refusal.reason()});
        if status == 400 {
            problem["detail"] = "A requisição não é válida.".into();
            problem["violacoes"] = json!([{"razao": refusal.reason()}]);
        }
        (code(status), [(header::CONTENT_TYPE, "application/problem+json")], problem.to_string()).into_response()
    }
}
