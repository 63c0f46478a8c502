//! Pix, through the central bank's standard API as Efí and Inter host it.
//!
//! A cob is the request for payment, and the attempt's order id is its `txid`. A refund is named by its operation's
//! id. With our own ids in every path no repeat can move money twice, but a repeat is refused and not replayed, so
//! each write that fails is followed by a read.

mod api;
mod bank;
mod br_code;
mod cobs;
mod key;
mod observe;
mod problem;
mod refunds;
mod token;
mod webhooks;

use apipay_plugin_sdk::{
    Account, CancelReason, Capabilities, ChargeAmount, Flow, Gateway, GatewayError, Manifest, Method, Methods, Notice,
    Observation, Operation, Params, Payment, PaymentHint, Registration, RepeatWindows, Result, SecretUse, Setting,
    SettingError, Setup, Source, Unsettled, Verification, Webhook, export_gateway,
};

use crate::api::Api;
use crate::bank::{Bank, CURRENCY, MAX_MINOR, Merchant, setting};

/// An id in a path never lapses. After a day, a look-up is the better way to settle a call.
const REPEAT_SECONDS: u32 = 24 * 3600;

pub struct Pix;

export_gateway!(Pix: Methods + Setup);

impl Gateway for Pix {
    fn describe() -> Manifest {
        let bank = Setting::text(setting::BANK, "Bank").choices(&["efi", "inter"]).identifies_account();
        let pix_key = Setting::text(setting::PIX_KEY, "Pix key")
            .help("A key of your account at that bank: a CPF or CNPJ, an e-mail, a phone with +55, or a random key.")
            .identifies_account();
        let client_id =
            Setting::text(setting::CLIENT_ID, "Client id").help("Of your application at the bank, for this mode.");
        let client_secret = Setting::secret(setting::CLIENT_SECRET, "Client secret", SecretUse::Body)
            .also_in(SecretUse::header("authorization"));
        let certificate = Setting::secret(setting::CERTIFICATE, "Client certificate", SecretUse::ClientCertificate)
            .help("The certificate from the bank and its private key, together in PEM.");
        let account_number = Setting::text(setting::ACCOUNT_NUMBER, "Account number")
            .help("Inter only, and only if the application reaches several accounts.")
            .optional();
        let webhook_mtls = Setting::text(setting::WEBHOOK_MTLS, "Mutual TLS on webhooks")
            .help("Efí only. Choose required if a proxy in front of the hub demands Efí's client certificate.")
            .choices(&["skip", "required"])
            .default_value("skip");
        let manifest = Manifest::new("pix", env!("CARGO_PKG_VERSION"), "Pix").redact(&[
            "access_token",
            "cpf",
            "cnpj",
            "pagador",
            "infoPagador",
        ]);
        let manifest = [Bank::Efi, Bank::Inter]
            .into_iter()
            .fold(manifest, |manifest, bank| manifest.test_origin(bank.origin(false)).live_origin(bank.origin(true)));
        [bank, pix_key, client_id, client_secret, certificate, account_number, webhook_mtls]
            .into_iter()
            .fold(manifest, Manifest::setting)
    }

    fn capabilities(account: &Account) -> Result<Capabilities, SettingError> {
        Merchant::of(account)?;
        Ok(Capabilities::default()
            .currency(CURRENCY)
            .hosted(Flow::automatic())
            .refunds()
            .webhooks()
            .repeat_windows(RepeatWindows::all(REPEAT_SECONDS)))
    }

    fn create_payment(
        account: &Account,
        payment: &Payment,
        operation: &Operation,
        source: &Source,
        _: &Params,
    ) -> Result<Observation> {
        if *source != Source::Hosted {
            return Err(GatewayError::unsupported("Pix takes no card"));
        }
        cobs::create(&Api::for_payments(account)?, payment, operation)
    }

    fn confirm_payment(account: &Account, payment: &Payment, _: &Operation, _: &Params) -> Result<Observation> {
        cobs::fetch(&Api::for_payments(account)?, payment, None)
    }

    fn fetch_status(
        account: &Account,
        payment: &Payment,
        unsettled: Option<&Unsettled>,
        _: &[String],
    ) -> Result<Observation> {
        cobs::fetch(&Api::for_payments(account)?, payment, unsettled)
    }

    fn cancel(account: &Account, payment: &Payment, _: &Operation, _: &CancelReason) -> Result<Observation> {
        cobs::remove(&Api::for_payments(account)?, payment)
    }

    fn refund(account: &Account, _: &Payment, operation: &Operation, target: &ChargeAmount) -> Result<Observation> {
        refunds::request(&Api::for_payments(account)?, operation, target)
    }

    /// Each mode has its own origin, so credentials of the other mode are simply refused.
    fn check_credentials(account: &Account) -> Result<()> {
        token::check(&Merchant::of(account)?)
    }

    fn identify_webhook(webhook: &Webhook) -> PaymentHint {
        webhooks::identify(webhook)
    }

    fn verify_webhook(_: &Account, webhook: &Webhook) -> Verification {
        webhooks::verify(webhook)
    }

    fn resolve_webhook(_: &Account, webhook: &Webhook) -> Result<Vec<Notice>> {
        webhooks::resolve(webhook)
    }
}

impl Methods for Pix {
    fn methods(_: &Account) -> Vec<Method> {
        vec![Method::new("pix", "Pix").currency(CURRENCY).at_most(MAX_MINOR)]
    }
}

impl Setup for Pix {
    fn register_webhook(account: &Account, replace: bool) -> Result<Registration> {
        webhooks::register(&Api::for_webhooks(account)?, &account.webhook_url, replace)
    }
}
