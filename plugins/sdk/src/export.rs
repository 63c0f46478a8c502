//! Joins a [`Gateway`] to the generated bindings.

use std::marker::PhantomData;

use crate::bindings::exports::apipay::gateway::payment_gateway::Guest;
use crate::wit::types;
use crate::*;

/// Makes a type that implements [`Gateway`] the plugin that this crate builds.
#[macro_export]
macro_rules! export_gateway {
    ($gateway:ty) => {
        #[cfg(target_arch = "wasm32")]
        #[allow(unsafe_code)]
        const _: () = {
            // A macro's items can shadow the caller's, so this name is one that no author would choose.
            type __ApipayExported = $crate::export::Exported<$gateway>;
    $crate::bindings::export!(__ApipayExported with_types_in $crate::bindings);
        };

        // Keeps a native build from calling the whole plugin dead code.
        const _: fn() -> $crate::Manifest = <$gateway as $crate::Gateway>::describe;
    };
}

pub struct Exported<G>(PhantomData<G>);

/// Without this the operator would see only "unreachable executed".
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log::error(panic.to_string())));
}

macro_rules! forward {
    ($($call:ident($($argument:ident: $type:ty),*) -> $output:ty $(, $convert:ident)?;)*) => {$(
        fn $call($($argument: $type),*) -> $output {
            log_panics();
            G::$call($(&$argument),*)$(.map(to_host::$convert))?
        }
    )*};
}

impl<G: Gateway> Guest for Exported<G> {
    forward! {
        describe() -> Manifest;
        capabilities(account: Account) -> Result<Capabilities, SettingError>;
        create_payment(account: Account, payment: Payment, operation: Operation, source: Source, params: Params)
            -> Result<types::Observation>, observation;
        confirm_payment(account: Account, payment: Payment, operation: Operation, returned: Params)
            -> Result<types::Observation>, observation;
        capture(account: Account, payment: Payment, operation: Operation, target: ChargeAmount)
            -> Result<types::Observation>, observation;
        cancel(account: Account, payment: Payment, operation: Operation, reason: CancelReason)
            -> Result<types::Observation>, observation;
        refund(account: Account, payment: Payment, operation: Operation, target: ChargeAmount)
            -> Result<types::Observation>, observation;
        start_inscription(account: Account, inscription: Inscription) -> Result<InscriptionStart>;
        finish_inscription(account: Account, inscription: Inscription, returned: Params)
            -> Result<types::InscriptionOutcome>, inscription_outcome;
        revoke_method(account: Account, credential: String) -> Result<()>;
        check_credentials(account: Account) -> Result<()>;
        identify_webhook(webhook: Webhook) -> PaymentHint;
        verify_webhook(account: Account, webhook: Webhook) -> Verification;
        resolve_webhook(account: Account, webhook: Webhook) -> Result<Vec<types::Notice>>, notices;
    }

    fn fetch_status(
        account: Account,
        payment: Payment,
        unsettled: Option<Unsettled>,
        hints: Vec<String>,
    ) -> Result<types::Observation> {
        log_panics();
        G::fetch_status(&account, &payment, unsettled.as_ref(), &hints).map(to_host::observation)
    }
}
