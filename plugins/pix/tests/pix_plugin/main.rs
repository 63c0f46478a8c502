//! The plugin against scripted answers.

mod closing;
mod creating;
mod reading;
mod refunds;
mod settings;
mod tokens;
mod webhooks;

use apipay_plugin_pix::Pix;
use apipay_plugin_sdk::http::HttpError;
use apipay_plugin_sdk::testing::{self, FakeHost, SentRequest};
use apipay_plugin_sdk::{Account, Gateway, Observation, Operation, Payment, Result, Source};
use serde_json::{Value, json};

const TXID: &str = "01kdvdna00e008000000000002";
const E2E: &str = "E12345678202601010001abcdefghijk";
const CODE: &str = "00020101021226520014br.gov.bcb.pix2530pix.example.com/qr/v2/7f3a9c1e5204000053039865802BR5912LOJA EXEMPLO6009SAO PAULO62070503***63048DF8";

struct Bank {
    host: FakeHost,
    account: Account,
}

impl Bank {
    /// `changes` take the place of the usual settings.
    fn with(changes: &[(&str, &str)]) -> Self {
        let host = FakeHost::of::<Pix>();
        let usual = [
            ("bank", "efi"),
            ("pix_key", "loja@example.com"),
            ("client_id", "id"),
            ("client_secret", "s3&cret"),
            ("client_certificate", "the bundle"),
        ];
        Self { account: host.account(&[changes, &usual].concat()), host }
    }

    /// Its first answer is a token.
    fn named(bank: &str) -> Self {
        let bank = Self::with(&[("bank", bank)]);
        bank.token("first");
        bank
    }

    fn token(&self, token: &str) -> &FakeHost {
        self.host.answer(200, json!({"access_token": token, "expires_in": 3600}))
    }

    fn lose_answer(&self) -> &FakeHost {
        self.host.answer_with(Err(HttpError::NoAnswer("reset".to_owned())))
    }

    fn create(&self, payment: &Payment, operation: &Operation) -> Result<Observation> {
        Pix::create_payment(&self.account, payment, operation, &Source::Hosted, &Vec::new())
    }

    fn open(&self) -> Result<Observation> {
        self.create(&payment(), &testing::operation())
    }

    fn fetch(&self, payment: &Payment) -> Result<Observation> {
        Pix::fetch_status(&self.account, payment, None, &[])
    }

    /// A payment whose code has been given out.
    fn shown(&self) -> Payment {
        let mut payment = payment();
        self.host.answer(201, cob("ATIVA", &[]));
        testing::remember(&mut payment, &self.open().expect("a cob"));
        payment
    }

    /// Those that are not for a token.
    fn calls(&self) -> Vec<SentRequest> {
        self.host.requests().into_iter().filter(|request| !request.url.ends_with("/token")).collect()
    }

    fn methods(&self) -> Vec<String> {
        self.calls().into_iter().map(|request| request.method).collect()
    }
}

fn payment() -> Payment {
    testing::payment(2590, "BRL", 2)
}

fn cob(status: &str, pix: &[Value]) -> Value {
    json!({
        "txid": TXID,
        "status": status,
        "calendario": {"criacao": "2026-01-01T00:00:00Z", "expiracao": 1800},
        "valor": {"original": "25.90"},
        "location": "pix.example.com/qr/v2/7f3a9c1e",
        "pixCopiaECola": CODE,
        "pix": pix,
    })
}

fn pix(end_to_end_id: &str, valor: &str) -> Value {
    json!({"endToEndId": end_to_end_id, "txid": TXID, "valor": valor, "horario": "2025-12-31T21:01:00-03:00"})
}

fn efi_error(name: &str) -> Value {
    json!({"nome": name, "mensagem": "Não pode."})
}

fn standard_error(name: &str) -> Value {
    let kind = format!("https://pix.bcb.gov.br/api/v2/error/{name}");
    json!({"type": kind, "title": "Erro", "detail": "Inválida.", "violacoes": [{"razao": "Não pode."}]})
}
