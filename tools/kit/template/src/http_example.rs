//! The same gateway as it would be over HTTP, for an imaginary API. It is compiled, but not exported:
//! to use it, write `export_gateway!(http_example::OverHttp)` in `lib.rs`.

use apipay_plugin_sdk::http::Request;
use apipay_plugin_sdk::*;
use serde::Deserialize;
use serde_json::json;

const ORIGIN: &str = "https://api.gateway.example";

pub struct OverHttp;

#[derive(Deserialize)]
struct GatewayCharge {
    id: String,
    status: String,
    amount: String,
    currency: String,
}

impl Gateway for OverHttp {
    fn describe() -> Manifest {
        // The host lets a plugin reach only the origins, and put a secret only in the places, named here.
        Manifest::new("PLUGIN_ID", env!("CARGO_PKG_VERSION"), "PLUGIN_ID").origin(ORIGIN).setting(Setting::secret(
            "api_key",
            "API key",
            SecretUse::header("authorization"),
        ))
    }

    fn capabilities(_account: &Account) -> Result<Capabilities, SettingError> {
        Ok(Capabilities::default().currency("USD").token(Flow::automatic()).repeat_windows(RepeatWindows::all(3600)))
    }

    fn create_payment(
        _account: &Account,
        payment: &Payment,
        operation: &Operation,
        source: &Source,
        _params: &Params,
    ) -> Result<Observation> {
        let Source::Token(token) = source else {
            return Err(GatewayError::rejected("this gateway needs a payment_token"));
        };
        // The host may repeat this call, so the request uses no clock and nothing random.
        let request = Request::post(format!("{ORIGIN}/charges"))
            // The host fills in the key. The plugin never sees it.
            .bearer(Part::secret("api_key"))
            .header("Idempotency-Key", &operation.id)
            .json(&json!({
                "order": payment.order_id,
                "token": token,
                "amount": amount::to_decimal(payment.amount.minor, payment.currency_exponent),
                "currency": payment.amount.currency,
            }));
        // Each `?` gives the right error: a timeout, a 5xx or an unreadable answer is `unknown`.
        observe(payment, request.send()?.success()?.json()?)
    }

    /// The host calls this when an answer was lost or a charge is pending.
    fn fetch_status(
        _account: &Account,
        payment: &Payment,
        _unsettled: Option<&Unsettled>,
        _hints: &[String],
    ) -> Result<Observation> {
        let url = format!("{ORIGIN}/orders/{}/charge", http::segment(&payment.order_id)?);
        let response = Request::get(url).bearer(Part::secret("api_key")).send()?;
        match response.status {
            404 => Ok(Observation::undetermined().not_performed()),
            _ => observe(payment, response.success()?.json()?),
        }
    }
}

/// Reports what the gateway says, amount included. The host checks it against the payment.
fn observe(payment: &Payment, found: GatewayCharge) -> Result<Observation> {
    let status = match found.status.as_str() {
        "approved" => ChargeStatus::Captured,
        "declined" => ChargeStatus::Rejected,
        // A status that is new to us is never a success.
        _ => ChargeStatus::Pending,
    };
    let amount = Money::new(amount::from_decimal(&found.amount, payment.currency_exponent)?, found.currency);
    Ok(Observation::of_charge(Charge::new(&found.id, status, found.status, amount)).with_gateway_reference(found.id))
}

#[cfg(test)]
mod tests {
    use apipay_plugin_sdk::testing::{FakeHost, operation, payment};

    use super::*;

    #[test]
    fn sends_the_key_and_the_exact_amount() -> Result<()> {
        let host = FakeHost::of::<OverHttp>();
        let account = host.account(&[("api_key", "key-1")]);
        host.answer(201, json!({ "id": "ch_1", "status": "approved", "amount": "10.50", "currency": "USD" }));
        let token = Source::Token("tok_1".to_owned());

        let seen = OverHttp::create_payment(&account, &payment(1050, "USD", 2), &operation(), &token, &Params::new())?;

        assert_eq!(seen.progress, Progress::Completed);
        assert_eq!(host.requests()[0].header("authorization"), Some("Bearer key-1"));
        assert_eq!(host.requests()[0].json()["amount"], "10.50");
        Ok(())
    }
}
