//! The controls that stand in for a merchant who signs up and a buyer who pays.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Form, Json, Router};
use serde::{Deserialize, Serialize};

use crate::{Account, Button, Buyer, Field, Gateway, NotPaid, Paid, PayPage, Profile, Simulator, notice};

pub(crate) fn routes<G: Gateway>() -> Router<Simulator<G>> {
    Router::new()
        .route("/_sim/accounts", post(open_account::<G>))
        .route("/_sim/buyer", post(pay::<G>))
        .route("/_sim/pay", get(show_open::<G>).post(pay_chosen::<G>))
}

#[derive(Serialize)]
struct Opened {
    /// The account's endpoint override.
    endpoint: String,
    #[serde(flatten)]
    profile: Profile,
}

async fn open_account<G: Gateway>(State(simulator): State<Simulator<G>>) -> Json<Opened> {
    let profile = G::new_account(&simulator, &format!("{:032x}", rand::random::<u128>()));
    Json(Opened { endpoint: simulator.api_origin().to_owned(), profile })
}

async fn pay<G: Gateway>(
    State(simulator): State<Simulator<G>>,
    account: Account<G>,
    Json(buyer): Json<Buyer>,
) -> Result<Json<Paid>, (StatusCode, &'static str)> {
    G::pay(&simulator, &account, &buyer).map(Json).map_err(refusal)
}

fn refusal(why: NotPaid) -> (StatusCode, &'static str) {
    match why {
        NotPaid::Unknown => (StatusCode::NOT_FOUND, "There is no such payment"),
        NotPaid::Impossible(reason) => (StatusCode::CONFLICT, reason),
    }
}

async fn show_open<G: Gateway>(State(simulator): State<Simulator<G>>) -> Response {
    let open = simulator.accounts().into_iter().flat_map(|account| G::open_payments(&account));
    let options: Vec<_> = open.rev().map(|payment| (payment.id, payment.description)).collect();
    if options.is_empty() {
        return notice(StatusCode::OK, G::NAME, "Nothing is waiting to be paid");
    }
    PayPage {
        gateway: G::NAME,
        heading: "Pay as the buyer would".to_owned(),
        action: "/_sim/pay".to_owned(),
        fields: vec![Field::List { name: "payment", label: "Payment", options }],
        buttons: vec![Button::APPROVE],
        ..PayPage::default()
    }
    .into_response()
}

#[derive(Deserialize)]
struct Chosen {
    payment: String,
}

async fn pay_chosen<G: Gateway>(State(simulator): State<Simulator<G>>, Form(chosen): Form<Chosen>) -> Response {
    let buyer = Buyer { ids: vec![chosen.payment], ..Buyer::default() };
    let mut results = simulator.accounts().into_iter().map(|account| G::pay(&simulator, &account, &buyer).err());
    let why_not = results.find(|why| *why != Some(NotPaid::Unknown)).unwrap_or(Some(NotPaid::Unknown));
    let (status, heading) = why_not.map_or((StatusCode::OK, "Paid"), refusal);
    notice(status, G::NAME, heading)
}
