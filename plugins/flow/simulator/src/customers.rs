//! Customers, each with at most one card.

use apipay_simulator_kit::{Account, Simulator};
use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::Flow;
use crate::orders::{Order, Standing};
use crate::wire::{self, Answer, Params, Refusal};

pub struct Customer {
    id: String,
    email: String,
    /// How its card's charges end.
    pub card: Option<Standing>,
    pub registration: Option<Registration>,
}

pub struct Registration {
    pub token: String,
    pub return_url: String,
}

pub fn routes() -> Router<Simulator<Flow>> {
    Router::new()
        .route("/api/customer/create", post(create))
        .route("/api/customer/get", get(read))
        .route("/api/customer/register", post(register))
        .route("/api/customer/getRegisterStatus", get(register_status))
        .route("/api/customer/unRegister", post(unregister))
        .route("/api/customer/charge", post(charge))
}

impl Flow {
    fn customer(&mut self, params: &Params) -> Result<&mut Customer, Refusal> {
        let id = params.required("customerId")?;
        let found = self.customers.iter_mut().find(|customer| customer.id == id);
        found.ok_or_else(|| Refusal::invalid(7002, "Customer not found"))
    }

    pub(crate) fn registering(&mut self, token: &str) -> Option<&mut Customer> {
        self.customers.iter_mut().find(|customer| customer.registration.as_ref().is_some_and(|it| it.token == token))
    }
}

impl Customer {
    fn shown(&self, status: &str) -> Json<Value> {
        let (brand, last4) = self.card.map(|_| ("Visa", "6623")).unzip();
        Json(
            json!({"customerId": self.id, "email": self.email, "status": status, "creditCardType": brand, "last4CardDigits": last4}),
        )
    }
}

fn no_card() -> Refusal {
    Refusal::business(7010, "The customer has no registered card")
}

async fn create(account: Account<Flow>, params: Params) -> Answer {
    params.required("name")?;
    params.required("externalId")?;
    let (id, email) = (format!("cus_{}", wire::new_number()), params.email("email")?.to_owned());
    let customer = Customer { id, email, card: None, registration: None };
    let answer = customer.shown("1");
    account.records().customers.push(customer);
    Ok(answer)
}

async fn read(account: Account<Flow>, params: Params) -> Answer {
    Ok(account.records().customer(&params)?.shown("1"))
}

async fn register(State(simulator): State<Simulator<Flow>>, account: Account<Flow>, params: Params) -> Answer {
    let (token, return_url) = (wire::new_token(), params.required("url_return")?.to_owned());
    account.records().customer(&params)?.registration = Some(Registration { token: token.clone(), return_url });
    simulator.issue(&token, &account);
    Ok(Json(json!({"url": format!("{}/app/customer/disclaimer.php", simulator.origin()), "token": token})))
}

async fn register_status(account: Account<Flow>, params: Params) -> Answer {
    let mut records = account.records();
    let customer = records.registering(params.required("token")?).ok_or_else(Refusal::not_found)?;
    Ok(customer.shown(if customer.card.is_some() { "1" } else { "0" }))
}

async fn unregister(account: Account<Flow>, params: Params) -> Answer {
    let mut records = account.records();
    let customer = records.customer(&params)?;
    customer.card.take().ok_or_else(no_card)?;
    Ok(customer.shown("1"))
}

/// A `commerceOrder` that was used before is charged again, as has been seen at Flow.
async fn charge(account: Account<Flow>, params: Params) -> Answer {
    let mut records = account.records();
    let customer = records.customer(&params)?;
    let mut order = Order::new(&params, &customer.email, account.now())?;
    order.standing = customer.card.ok_or_else(no_card)?;
    let answer = order.status(false);
    records.orders.push(order);
    Ok(Json(answer))
}
