//! Wompi, in Colombia: its hosted page, cards from a token, PSE and Nequi.
//!
//! Wompi has no idempotency key, and a used reference does not stop a second charge. So no write is ever
//! repeated, and a return, an event or a lost answer is only a reason to read.

mod api;
mod buyer;
mod cards;
mod events;
mod merchant;
mod methods;
mod objects;
mod observe;
mod page;
mod refunds;
mod settings;
mod signature;
mod status;
mod transactions;

use apipay_plugin_sdk::{
    Account, CancelReason, Capabilities, CardOutcome, CardRequest, Cards, ChargeAmount, FieldOption, Flow, Gateway,
    GatewayError, Inscription, InscriptionStart, Manifest, Method, Methods, Notice, Observation, Operation, Params,
    ParamsExt, Payment, PaymentHint, Result, SettingError, Source, Unsettled, Verification, Webhook, context,
    export_gateway,
};

const MAX_INSTALLMENTS: u8 = 36;
const HIDDEN: [&str; 16] = [
    "customer-data",
    "shipping-address",
    "token",
    "payment_source_id",
    "checksum",
    "x-event-checksum",
    "payer",
    "user_legal_id",
    "legal_id",
    "customer_email",
    "customer_data",
    "phone_number",
    "shipping_address",
    "billing_data",
    "card_holder",
    "ip",
];

pub struct Wompi;

export_gateway!(Wompi: Methods + Cards);

impl Gateway for Wompi {
    fn describe() -> Manifest {
        let manifest = Manifest::new("wompi", env!("CARGO_PKG_VERSION"), "Wompi")
            .test_origin(api::TEST_ORIGIN)
            .live_origin(api::LIVE_ORIGIN)
            .redact(&HIDDEN);
        settings::all().into_iter().fold(manifest, Manifest::setting)
    }

    fn capabilities(account: &Account) -> Result<Capabilities, SettingError> {
        settings::page_url(account)?;
        let card = || Flow::automatic().installments(MAX_INSTALLMENTS);
        // A card ends in an error for an amount with centavos.
        Ok(Capabilities::default()
            .currency_in_multiples("COP", 100)
            .hosted(Flow::automatic())
            .token(card())
            .saved_card(card())
            .refunds()
            .webhooks())
    }

    fn create_payment(
        account: &Account,
        payment: &Payment,
        _: &Operation,
        source: &Source,
        params: &Params,
    ) -> Result<Observation> {
        settings::check_mode(account)?;
        let chosen = context::method();
        let means = match (source, &chosen) {
            (Source::Token(token), _) => methods::card(payment, token, chosen.as_ref())?,
            (Source::SavedCard(credential), _) => cards::saved(payment, credential)?,
            (Source::Hosted, Some(chosen)) if chosen.id == methods::PSE => methods::pse(payment, chosen)?,
            (Source::Hosted, Some(chosen)) if chosen.id == methods::NEQUI => methods::nequi(chosen)?,
            (Source::Hosted, _) => return page::open(account, payment),
        };
        params.allow_only(&[])?;
        transactions::create(account, payment, means)
    }

    fn confirm_payment(account: &Account, payment: &Payment, _: &Operation, returned: &Params) -> Result<Observation> {
        let named: Vec<String> = returned.value("id").map(str::to_owned).into_iter().collect();
        status::fetch(account, payment, None, &named)
    }

    fn fetch_status(
        account: &Account,
        payment: &Payment,
        unsettled: Option<&Unsettled>,
        hints: &[String],
    ) -> Result<Observation> {
        status::fetch(account, payment, unsettled, hints)
    }

    fn cancel(account: &Account, payment: &Payment, _: &Operation, _: &CancelReason) -> Result<Observation> {
        status::give_up(account, payment)
    }

    fn refund(
        account: &Account,
        payment: &Payment,
        operation: &Operation,
        target: &ChargeAmount,
    ) -> Result<Observation> {
        refunds::refund(account, payment, operation, target)
    }

    fn start_inscription(_: &Account, _: &Inscription) -> Result<InscriptionStart> {
        Err(GatewayError::unsupported("Wompi has no page that saves a card: save it from a token"))
    }

    fn revoke_method(account: &Account, credential: &str) -> Result<()> {
        cards::revoke(account, credential)
    }

    fn check_credentials(account: &Account) -> Result<()> {
        settings::check_mode(account)?;
        merchant::read(account)?;
        status::search(account, "apipay-check").map(drop)
    }

    fn identify_webhook(webhook: &Webhook) -> PaymentHint {
        events::hint(webhook).unwrap_or_default()
    }

    fn verify_webhook(account: &Account, webhook: &Webhook) -> Verification {
        events::verify(account, webhook)
    }

    fn resolve_webhook(_: &Account, webhook: &Webhook) -> Result<Vec<Notice>> {
        Ok(events::hint(webhook).map(Notice::look_up).into_iter().collect())
    }
}

impl Methods for Wompi {
    fn methods(_: &Account) -> Vec<Method> {
        methods::all()
    }

    fn options(account: &Account, _: &str, field: &str) -> Result<Vec<FieldOption>> {
        methods::options(account, field)
    }
}

impl Cards for Wompi {
    fn save_card(account: &Account, request: &CardRequest) -> Result<CardOutcome> {
        settings::check_mode(account)?;
        cards::save(account, request)
    }
}
