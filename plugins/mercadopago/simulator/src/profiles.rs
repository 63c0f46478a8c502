//! Accounts that work, with a way to pay by each method of their country.

use apipay_simulator_kit::{Profile, Simulator, Way};
use axum::routing::post;
use axum::{Json, Router};
use uuid::Uuid;

use crate::cards::Card;
use crate::{DEMO_WEBHOOK_SECRET, MercadoPago};

const EMAIL: (&str, &str) = ("email", "buyer@example.com");
const NAME: (&str, &str) = ("name", "Test Buyer");

pub(crate) fn controls() -> Router<Simulator<MercadoPago>> {
    Router::new().route("/_sim/accounts/others", post(others))
}

pub(crate) fn demo() -> Vec<Profile> {
    vec![
        seller("mercadopago", "TEST-MLC-demo-access-token", "CLP", 10_000),
        brazilian("mercadopago_br", "TEST-MLB-demo-access-token"),
        mexican("TEST-MLM-demo-access-token"),
        colombian("TEST-MCO-demo-access-token"),
    ]
}

/// New sellers with the methods that a Brazilian one lacks.
async fn others() -> Json<[Profile; 2]> {
    let unique = Uuid::new_v4().simple();
    Json([mexican(&format!("TEST-MLM-{unique}")), colombian(&format!("TEST-MCO-{unique}"))])
}

fn mexican(token: &str) -> Profile {
    seller("mercadopago_mx", token, "MXN", 15_000).way(Way::page("MXN", 15_000).method("oxxo", &[EMAIL]))
}

fn colombian(token: &str) -> Profile {
    let pse = [
        NAME,
        EMAIL,
        ("bank", "1007"),
        ("phone", "+573001234567"),
        ("document_type", "CC"),
        ("tax_id", "123456789"),
        ("postal_code", "110111"),
        ("street", "Calle 10"),
        ("street_number", "100"),
        ("neighborhood", "Centro"),
        ("city", "Bogotá"),
    ];
    seller("mercadopago_co", token, "COP", 5_000_000).way(Way::page("COP", 5_000_000).method("pse", &pse))
}

/// A seller has one country, and Brazil has the most methods.
pub(crate) fn fresh(simulator: &Simulator<MercadoPago>, unique: &str) -> Profile {
    let profile = brazilian("mercadopago", &format!("TEST-MLB-{unique}"));
    simulator.account(&profile.credential).records().tokens.insert(unique.to_owned(), Card::test_visa("APRO"));
    profile.way(Way::page("BRL", 5000).method("card", &[]).token(unique))
}

fn brazilian(gateway_id: &str, token: &str) -> Profile {
    let boleto = [
        NAME,
        EMAIL,
        ("tax_id", "12345678909"),
        ("postal_code", "01310100"),
        ("street", "Avenida Paulista"),
        ("street_number", "1000"),
        ("neighborhood", "Bela Vista"),
        ("city", "São Paulo"),
        ("state", "SP"),
    ];
    seller(gateway_id, token, "BRL", 5000)
        .way(Way::page("BRL", 5000).method("pix", &[EMAIL]))
        .way(Way::page("BRL", 5000).method("boleto", &boleto))
}

fn seller(gateway_id: &str, token: &str, currency: &str, amount_minor: u64) -> Profile {
    let settings = [("currency", currency), ("access_token", token), ("webhook_secret", DEMO_WEBHOOK_SECRET)];
    Profile::new(gateway_id, token, &settings).way(Way::page(currency, amount_minor))
}
