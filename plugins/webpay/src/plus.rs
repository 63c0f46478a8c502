//! Webpay Plus: open the form, take the buyer's return, and commit.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::time::{MINUTE, SECOND};
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};

use crate::api::{self, NoFields, Refusal};
use crate::commerce::Commerce;
use crate::order::{Order, Status};

const TIME_TO_OPEN_FORM: u64 = 5 * MINUTE;
/// The time to open the form, at most ten minutes on it and one to commit, with some to spare.
const TOKEN_LIFE: u64 = 20 * MINUTE;
const WAIT_FOR_OTHER_COMMIT_MS: u32 = 1_000;

/// The payment's state, to which a hold adds its date.
#[derive(Clone, Serialize, Deserialize)]
pub struct Form {
    pub token: String,
    pub buy_order: String,
    dead_at: Timestamp,
}

impl Form {
    /// The status never shows that a buyer has gone for good, so the clock must.
    fn watched(&self, observation: Observation) -> Observation {
        let seconds_left = self.dead_at.saturating_sub(time::now()) / SECOND + 1;
        observation.look_again(u32::try_from(seconds_left).ok(), self.dead_at)
    }
}

#[derive(Serialize)]
struct CreateRequest<'a> {
    buy_order: &'a str,
    session_id: &'a str,
    amount: Decimal,
    return_url: &'a str,
}

#[derive(Deserialize)]
struct CreateAnswer {
    token: String,
    url: String,
}

/// A server error is tried once more, and then ends the attempt. No buyer has a token, so no money can move, and the
/// buyer need not wait for the host's next repeat before paying another way.
pub fn create(commerce: &Commerce, payment: &Payment, operation: &Operation) -> Result<Observation> {
    let return_url = api::at_most(api::LONGEST_URL, "return URL", &payment.return_url)?;
    let send = |buy_order: &str| {
        let amount = commerce.write_amount(payment.amount.minor);
        let body = CreateRequest { buy_order, session_id: &payment.id, amount, return_url };
        commerce.request("POST", "/transactions").json(&body).send()
    };
    // A buy order is for one token, and a lost answer may have used it.
    let mut buy_order = match operation.attempt {
        1 => payment.order_id.clone(),
        attempt => api::tagged_order(&attempt.to_string(), &payment.order_id),
    };
    let mut answer = send(&buy_order)?;
    if answer.status >= 500 {
        buy_order = api::tagged_order(&format!("{}R", operation.attempt), &payment.order_id);
        answer = match send(&buy_order) {
            Ok(answer) if answer.is_success() => answer,
            _ => return Ok(never_opened()),
        };
    }
    let CreateAnswer { token, url } = api::success(answer)?.json()?;
    let now = time::now();
    let redirect = Redirect::post(url).field("token_ws", &token).expires_at(now + TIME_TO_OPEN_FORM);
    let form = Form { token, buy_order, dead_at: now + TOKEN_LIFE };
    Ok(form.watched(Observation::redirect(redirect).with_gateway_reference(&form.buy_order).with_state(&form)))
}

/// Only a normal return is committed. Each other kind is known by which parameters it has.
pub fn confirm(
    commerce: &Commerce,
    payment: &Payment,
    operation: &Operation,
    returned: &Params,
) -> Result<Observation> {
    let form: Form = payment.require_state()?;
    let ours = [("token_ws", &form.token), ("TBK_TOKEN", &form.token), ("TBK_ORDEN_COMPRA", &form.buy_order)];
    if ours.iter().any(|(name, expected)| returned.value(name).is_some_and(|value| value != *expected)) {
        return Err(GatewayError::rejected("this return from Webpay is for another payment"));
    }
    let ending = match ours.map(|(name, _)| returned.value(name).is_some()) {
        [false, false, false] => return Err(GatewayError::rejected("the return has no `token_ws` or `TBK_TOKEN`")),
        // Returns can come again after a commit, and of another kind.
        _ if !payment.charges.is_empty() => return look_up(commerce, payment, None),
        [true, false, _] => return commit(&Order::of(commerce, payment)?, commerce, &form, operation),
        [true, true, _] => Progress::Failed(Failure::new(FailureCode::ProcessingError, "Webpay's form failed.")),
        [false, true, _] => Progress::Canceled,
        [false, false, true] => Progress::Expired,
    };
    Ok(Observation::new(ending))
}

fn commit(order: &Order, commerce: &Commerce, form: &Form, operation: &Operation) -> Result<Observation> {
    let answer = commerce.request("PUT", &order.path).json(&NoFields {}).send()?;
    let Some(refusal) = Refusal::of(&answer) else { return order.observe_authorization(&order.read(answer)?) };

    // A refusal is neither a decline nor a success: another commit may have gone through.
    if refusal.says("locked") {
        time::sleep(WAIT_FOR_OTHER_COMMIT_MS);
    }
    let ending = match order.status().map_err(GatewayError::into_unknown)? {
        Status::Found(transaction) if !transaction.is_uncommitted() => {
            return order.observe_authorization(&transaction);
        }
        _ if refusal.says("locked") => return Err(GatewayError::unknown("another commit is still in flight")),
        _ if refusal.says("invalid finished state") => Progress::Expired,
        _ if refusal.says("status '10'") => Progress::Canceled,
        _ if refusal.says("status '19'") => {
            Progress::Failed(Failure::new(FailureCode::AuthenticationFailed, "The bank's check was not completed."))
        }
        // An earlier try may still be on its way.
        _ if operation.attempt > 1 => Progress::Undetermined,
        _ => return Ok(form.watched(Observation::new(Progress::AwaitingBuyer(None)))),
    };
    Ok(Observation::new(ending))
}

pub fn look_up(commerce: &Commerce, payment: &Payment, unsettled: Option<&Unsettled>) -> Result<Observation> {
    let Some(form) = payment.read_state::<Form>()? else {
        // The answer to the create was lost, so no buyer has a token, and no money can move however late it is done.
        return Ok(never_opened());
    };
    let order = Order::of(commerce, payment)?;
    match order.status()? {
        Status::Found(transaction) if transaction.is_uncommitted() => Ok(uncommitted(&form, unsettled)),
        Status::Found(transaction) => order.observe(&transaction, unsettled),
        Status::TooOld => Ok(order.observe_too_old(unsettled)),
        Status::NotFound => Ok(Observation::undetermined()),
    }
}

fn never_opened() -> Observation {
    Observation::new(Progress::Failed(Failure::new(FailureCode::ProcessingError, "Webpay's form could not be opened.")))
}

fn uncommitted(form: &Form, unsettled: Option<&Unsettled>) -> Observation {
    match unsettled {
        Some(lost) if !lost.overdue => Observation::undetermined(),
        _ if time::now() >= form.dead_at => Observation::new(Progress::Expired),
        _ => {
            let waiting = form.watched(Observation::new(Progress::AwaitingBuyer(None)));
            Observation { not_performed: unsettled.is_some(), ..waiting }
        }
    }
}
