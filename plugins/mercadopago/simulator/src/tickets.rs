//! A Pix code, a voucher or a PSE transfer that waits for its buyer, and the page on which a person pays it.

use apipay_simulator_kit::{Account, Button, PayPage, Simulator, notice};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;

use crate::checkout::GATEWAY;
use crate::methods::Method;
use crate::payment::{Payment, Status};
use crate::wire::date;
use crate::{MercadoPago, codes};

#[derive(Clone)]
pub(crate) struct Ticket {
    pub(crate) method: Method,
    pub(crate) expires_at: DateTime<Utc>,
    url: String,
}

impl Ticket {
    pub(crate) fn issue(
        simulator: &Simulator<MercadoPago>,
        account: &Account<MercadoPago>,
        payment: &Payment,
        method: Method,
        expires_at: DateTime<Utc>,
    ) -> Self {
        simulator.issue(&payment.id.to_string(), account);
        Self { method, expires_at, url: format!("{}/payments/{}/ticket", simulator.origin(), payment.id) }
    }

    /// Adds to the payment as the API shows it.
    pub(crate) fn show(&self, payment: &Payment, shown: &mut Value) {
        shown["payment_method_id"] = self.method.id().into();
        shown["date_of_expiration"] = date(self.expires_at).into();
        let details = &mut shown["transaction_details"];
        details["external_resource_url"] = json!((self.method != Method::Pix).then_some(&self.url));
        match self.method {
            Method::Pix => {
                let data = json!({"qr_code": codes::pix(payment.id, payment.amount), "ticket_url": self.url});
                shown["point_of_interaction"] = json!({"type": "PIX", "transaction_data": data});
            }
            Method::Boleto => {
                let cents = payment.seller.site.minor_units(payment.amount);
                let (barcode, line) = codes::boleto(payment.id, cents, self.expires_at);
                (details["barcode"], details["digitable_line"]) = (json!({"content": barcode}), line.into());
            }
            Method::Oxxo => {
                details["verification_code"] = codes::oxxo(payment.id).into();
                shown["barcode"] = json!({"content": codes::oxxo(payment.id)});
            }
            Method::Pse => {
                details["financial_institution"] =
                    payment.request["transaction_details"]["financial_institution"].clone();
            }
        }
    }
}

pub(crate) fn pages() -> Router<Simulator<MercadoPago>> {
    Router::new().route("/payments/{id}/ticket", get(page).post(page))
}

#[derive(Deserialize)]
struct Input {
    outcome: Option<String>,
}

async fn page(
    State(simulator): State<Simulator<MercadoPago>>,
    Path(id): Path<String>,
    Form(input): Form<Input>,
) -> Response {
    let served = simulator.owner_of(&id).and_then(|account| serve(&account, &id, input.outcome.as_deref()));
    served.unwrap_or_else(|| notice(StatusCode::GONE, GATEWAY, "This payment is not open"))
}

fn serve(account: &Account<MercadoPago>, id: &str, outcome: Option<&str>) -> Option<Response> {
    let mut records = account.records();
    let payment = records.payment(id).ok().filter(|payment| payment.status == Status::Pending)?;
    let method = payment.ticket.as_ref()?.method;
    match outcome {
        Some("approve") => payment.set(account, Status::Approved, "accredited"),
        Some("decline") if method == Method::Pse => payment.set(account, Status::Rejected, "rejected_by_bank"),
        Some("abort") if method == Method::Pse => {}
        _ => {
            let at_a_bank = [Button::DECLINE, Button::ABORT].into_iter().filter(|_| method == Method::Pse);
            let page = PayPage {
                gateway: GATEWAY,
                heading: format!("Pay by {}", method.name()),
                details: vec![("Amount", format!("{} {}", payment.amount, payment.seller.site.currency))],
                action: format!("/payments/{id}/ticket"),
                buttons: [Button::APPROVE].into_iter().chain(at_a_bank).collect(),
                ..PayPage::default()
            };
            return Some(page.into_response());
        }
    }
    let Some(mut url) = payment.request["callback_url"].as_str().and_then(|url| Url::parse(url).ok()) else {
        return Some(notice(StatusCode::OK, GATEWAY, "Paid"));
    };
    url.query_pairs_mut().extend_pairs(returned(payment));
    Some(Redirect::to(url.as_str()).into_response())
}

/// Only a bank's page sends the buyer back.
pub(crate) fn returned(payment: &Payment) -> Vec<(String, String)> {
    let comes_back = payment.request["callback_url"].is_string();
    comes_back.then(|| ("payment_id".to_owned(), payment.id.to_string())).into_iter().collect()
}
