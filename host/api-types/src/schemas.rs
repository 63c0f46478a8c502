//! OpenAPI schemas for the domain's enums, which know nothing of OpenAPI. Use one as a field's `value_type`.

use apipay_domain::{payment, routing, saved_card};
use apipay_gateway as gateway;
use strum::VariantNames;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

macro_rules! enum_schemas {
    ($($name:ident = $source:ty, $description:literal;)*) => {$(
        #[doc = $description]
        pub struct $name;

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let values = <$source>::VARIANTS.iter().copied();
                ObjectBuilder::new().schema_type(Type::String).description(Some($description)).enum_values(Some(values)).into()
            }
        }

        impl ToSchema for $name {}
    )*};
}

enum_schemas! {
    PaymentIntentStatus = payment::Status, "The last four are final.";
    CaptureMethod = payment::CaptureMethod, "With `manual` the money is only held until a capture.";
    RefundStatus = payment::RefundStatus, "Where a refund stands.";
    RefundPendingReason = payment::PendingReason, "It is yet to be sent; it waits until an earlier call's outcome is known; its own answer was lost; or the gateway is at work on it.";
    RefundOrigin = payment::RefundOrigin, "Who began a refund: the merchant, someone at the gateway, or the hub.";
    TransactionType = payment::TransactionKind, "What a transaction does.";
    TransactionStatus = payment::TransactionStatus, "Where a transaction stands.";
    ReviewReason = payment::ReviewReason, "Why a person is asked.";
    ReviewOutcome = payment::ReviewOutcome, "Whether the thing in question happened. `dismissed` changes nothing.";
    DisputeStatus = gateway::DisputeStatus, "Only `open` and `lost` lower what can be refunded.";
    FailureCode = gateway::FailureCode, "Why a payment, refund or inscription failed.";
    Advice = gateway::Advice, "Whether the card is worth another try: never, after the buyer acts, later, or now at another gateway.";
    RoutingStrategy = routing::Strategy, "In the given order, by weight, by recent approval rate, or by fee over approval rate.";
    PayerField = gateway::PayerField, "A fact about the buyer.";
    MethodFieldType = gateway::FieldKind, "What a field takes. A `consent` takes `true`.";
    Initiator = gateway::Initiator, "Whether the buyer is there to be authenticated, or agreed to the charge earlier.";
    RedirectMethod = gateway::HttpMethod, "How the browser goes there.";
    RedirectDisplay = gateway::Display, "Whether the page replaces the shop's or is shown inside it.";
    InstructionsType = gateway::InstructionsKind, "What the buyer is shown.";
    InscriptionStatus = saved_card::InscriptionStatus, "All but the first are final.";
}
