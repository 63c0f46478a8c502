//! Stripe, for cards: Checkout, PaymentIntents with 3D Secure, holds, saved cards, refunds and disputes.
//!
//! Stripe finishes a payment by itself, so a return or an event is only a reason to read. Every write
//! carries the operation's id as its idempotency key and is built from stored values, so the host may repeat it.

mod amount;
mod api;
mod cards;
mod failure;
mod mode;
mod objects;
mod observe;
mod payments;
mod status;
mod webhooks;

use apipay_plugin_sdk::{
    Account, CancelReason, Capabilities, ChargeAmount, Flow, Gateway, Inscription, InscriptionOutcome,
    InscriptionStart, Manifest, Notice, Observation, Operation, Params, ParamsExt, Payment, PaymentHint, RepeatWindows,
    Result, SecretUse, Setting, SettingError, Source, Unsettled, Verification, Webhook, export_gateway,
};

const SECRET_KEY: &str = "secret_key";
const WEBHOOK_SECRET: &str = "webhook_secret";

/// Stripe keeps an idempotency key for 24 hours. The last is left as a margin.
const REPEAT_SECONDS: u32 = 23 * 3600;

pub struct Stripe;

export_gateway!(Stripe);

impl Gateway for Stripe {
    fn describe() -> Manifest {
        let secret_key = Setting::secret(SECRET_KEY, "Secret key", SecretUse::header("authorization"))
            .help("Under Developers, API keys. It starts with sk_, or with rk_ if it is restricted.");
        let webhook_secret = Setting::secret(WEBHOOK_SECRET, "Webhook signing secret", SecretUse::Hmac)
            .help("Shown once you add this account's webhook URL at Stripe. It starts with whsec_.")
            .optional();
        Manifest::new("stripe", env!("CARGO_PKG_VERSION"), "Stripe")
            .origin(api::ORIGIN)
            .setting(secret_key)
            .setting(webhook_secret)
            .redact(&["client_secret", "payment_intent_client_secret", "payment_method", "stripe-signature"])
    }

    fn capabilities(_: &Account) -> Result<Capabilities, SettingError> {
        let flow = || Flow::automatic().manual_capture();
        Ok(Capabilities { currencies: amount::rules(), ..Capabilities::default() }
            .any_currency()
            .hosted(flow())
            .token(flow())
            .saved_card(flow())
            .partial_capture()
            .refunds()
            .webhooks()
            .repeat_windows(RepeatWindows::all(REPEAT_SECONDS)))
    }

    fn create_payment(
        account: &Account,
        payment: &Payment,
        operation: &Operation,
        source: &Source,
        params: &Params,
    ) -> Result<Observation> {
        if *source != Source::Hosted {
            params.allow_only(&[])?;
        }
        match source {
            Source::Hosted => payments::open_checkout(account, payment, operation),
            Source::Token(token) => payments::charge_token(account, payment, operation, token),
            Source::SavedCard(credential) => payments::charge_saved_card(account, payment, operation, credential),
        }
    }

    fn confirm_payment(account: &Account, payment: &Payment, _: &Operation, _: &Params) -> Result<Observation> {
        status::read(account, &payment.require_state()?)
    }

    fn fetch_status(
        account: &Account,
        payment: &Payment,
        unsettled: Option<&Unsettled>,
        hints: &[String],
    ) -> Result<Observation> {
        status::fetch(account, payment, unsettled, hints)
    }

    fn capture(
        account: &Account,
        payment: &Payment,
        operation: &Operation,
        target: &ChargeAmount,
    ) -> Result<Observation> {
        payments::capture(account, payment, operation, target)
    }

    fn cancel(
        account: &Account,
        payment: &Payment,
        operation: &Operation,
        reason: &CancelReason,
    ) -> Result<Observation> {
        payments::cancel(account, payment, operation, reason)
    }

    fn refund(_: &Account, payment: &Payment, operation: &Operation, target: &ChargeAmount) -> Result<Observation> {
        payments::refund(payment, operation, target)
    }

    fn start_inscription(account: &Account, inscription: &Inscription) -> Result<InscriptionStart> {
        cards::start(account, inscription)
    }

    fn finish_inscription(
        account: &Account,
        inscription: &Inscription,
        returned: &Params,
    ) -> Result<InscriptionOutcome> {
        cards::finish(account, inscription, returned)
    }

    fn revoke_method(_: &Account, credential: &str) -> Result<()> {
        cards::revoke(credential)
    }

    fn check_credentials(account: &Account) -> Result<()> {
        mode::check_key(account)
    }

    fn identify_webhook(webhook: &Webhook) -> PaymentHint {
        webhooks::identify(webhook)
    }

    fn verify_webhook(account: &Account, webhook: &Webhook) -> Verification {
        webhooks::verify(account, webhook)
    }

    fn resolve_webhook(_: &Account, webhook: &Webhook) -> Result<Vec<Notice>> {
        webhooks::resolve(webhook)
    }
}
