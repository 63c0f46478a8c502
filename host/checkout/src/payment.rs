//! What a payment's page shows.

use apipay_domain::payment::{Action, Attempt, Role, Status};
use apipay_gateway::Source;
use apipay_payments::{
    Config,
    browser::BuyerView,
    links::{BuyerLinks, with_query},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use qrcode::{QrCode, render::svg};
use serde_json::{Value, json};

use crate::{
    choices,
    money::{self, Awaited, Note},
};

pub fn context(config: &Config, view: &BuyerView) -> Value {
    let BuyerView { payment, shown, .. } = view;
    let intent = &payment.intent;
    let shop_url = intent.order.details.merchant_return_url.as_deref();
    let qr_text = shown.instructions.as_ref().and_then(|instructions| instructions.code.as_deref());
    let links = BuyerLinks::new(config, intent.id, &intent.secrets.return_token);
    let notes = money::notes(payment);
    let unconfirmed = payment.is_being_confirmed();
    let awaited = Awaited::alone_in(payment).filter(|_| !unconfirmed);
    json!({
        "intent": shown,
        "livemode": intent.scope.livemode,
        "result_path": links.path("result"),
        "pay_path": links.path("pay"),
        "choices": choices::context(view),
        "unconfirmed": unconfirmed,
        "checking": payment.current_attempt().is_some_and(is_opening_or_closing),
        "awaited": awaited.map(|awaited| json!({"kind": awaited.kind, "url": awaited.url()})),
        "notes": notes.iter().map(Note::shown).collect::<Value>(),
        "may_change": matches!(intent.status, Status::Created | Status::RequiresAction | Status::Processing) || notes.iter().any(Note::is_passing),
        "shop_url": shop_url.map(|url| with_query(url, [("payment_intent", intent.id.to_string())])),
        "qr_image": qr_text.and_then(qr_image),
    })
}

/// The hub is waiting on the gateway, but not for a payment that the buyer has made.
fn is_opening_or_closing(attempt: &Attempt) -> bool {
    let opening = attempt.operation().is_some_and(|operation| operation.action == Action::Create);
    (opening && attempt.secrets.inputs.source == Source::Hosted) || attempt.role == Role::Leaving
}

/// None for text too long for a QR code, which the page then offers only to copy.
fn qr_image(text: &str) -> Option<String> {
    let image = QrCode::new(text).ok()?.render::<svg::Color<'_>>().module_dimensions(1, 1).build();
    Some(format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(image)))
}
