//! A gateway for ApiPay. It decides by itself for now; `http_example.rs` shows how to ask a real one.

pub mod http_example;

use apipay_plugin_sdk::*;

pub struct Plugin;

export_gateway!(Plugin: Methods);

/// The checkout draws these, and the host checks their fields.
impl Methods for Plugin {
    fn methods(_account: &Account) -> Vec<Method> {
        let cash = Method::new("cash", Label::new("Cash", "Efectivo", "Dinheiro")).field(Field::name());
        vec![Method::card(), cash]
    }
}

impl Gateway for Plugin {
    fn describe() -> Manifest {
        Manifest::new("PLUGIN_ID", env!("CARGO_PKG_VERSION"), "PLUGIN_ID").test_only()
    }

    fn capabilities(_account: &Account) -> Result<Capabilities, SettingError> {
        Ok(Capabilities::default()
            .any_currency()
            .token(Flow::automatic())
            .refunds()
            // Say this only of a gateway that honours idempotency keys for so many seconds.
            .repeat_windows(RepeatWindows::all(24 * 60 * 60)))
    }

    fn create_payment(
        _account: &Account,
        payment: &Payment,
        _operation: &Operation,
        source: &Source,
        _params: &Params,
    ) -> Result<Observation> {
        if let Some(cash) = context::method().filter(|method| method.id == "cash") {
            // The host's test page stands in for the shop where the buyer pays.
            let voucher = Instructions::code(&payment.order_id).url(payment.test_page_url.clone());
            let payer = Label::new("Payer", "Pagador", "Pagador");
            return Ok(Observation::instructions(voucher).with_detail(payer, cash.require("name")?));
        }
        let Source::Token(token) = source else {
            return Err(GatewayError::rejected("this gateway needs a payment_token"));
        };
        let charge = |status, raw_status| Charge::new(&payment.order_id, status, raw_status, payment.amount.clone());
        // A declined card is an observation. An error is for a call that failed.
        let charge = match token.as_str() {
            "tok_approved" => charge(ChargeStatus::Captured, "approved"),
            _ => charge(ChargeStatus::Rejected, "declined")
                .with_failure(Failure::new(FailureCode::Declined, "Only tok_approved is approved.")),
        };
        Ok(Observation::of_charge(charge).with_gateway_reference(&payment.order_id))
    }

    /// Anyone can forge `returned`. With real money, ask the gateway here, and report what it says.
    fn confirm_payment(
        _account: &Account,
        payment: &Payment,
        _operation: &Operation,
        returned: &Params,
    ) -> Result<Observation> {
        let paid = Charge::new(&payment.order_id, ChargeStatus::Captured, "paid", payment.amount.clone());
        Ok(match returned.value("result") {
            Some("approved") => Observation::of_charge(paid),
            _ => Observation::undetermined(),
        })
    }

    fn refund(
        _account: &Account,
        payment: &Payment,
        operation: &Operation,
        target: &ChargeAmount,
    ) -> Result<Observation> {
        let amount = payment.money(target.amount_minor);
        let refund = Refund::new(&target.charge_reference, RefundStatus::Succeeded, "refunded", amount);
        Ok(Observation::undetermined().with_refund(refund.with_operation_id(&operation.id)))
    }
}

#[cfg(test)]
mod tests {
    use apipay_plugin_sdk::testing::{FakeHost, operation, payment};

    use super::*;

    #[test]
    fn approves_the_test_token() -> Result<()> {
        let account = FakeHost::of::<Plugin>().account(&[]);
        let token = Source::Token("tok_approved".to_owned());

        let seen = Plugin::create_payment(&account, &payment(1050, "USD", 2), &operation(), &token, &Params::new())?;

        assert_eq!(seen.progress, Progress::Completed);
        assert_eq!(seen.charges[0].amount, Money::new(1050, "USD"));
        Ok(())
    }

    #[test]
    fn names_the_payer_on_a_voucher() -> Result<()> {
        let host = FakeHost::of::<Plugin>();
        let account = host.choose("cash", &[("name", "Ana Ruiz")]).account(&[]);
        let payment = payment(1050, "USD", 2);

        let seen = Plugin::create_payment(&account, &payment, &operation(), &Source::Hosted, &Params::new())?;

        assert_eq!(seen.details[0].value, "Ana Ruiz");
        Ok(())
    }
}
