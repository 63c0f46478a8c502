//! What a call may ask about itself.

use apipay_gateway::{CARD, Call, ChosenMethod, Context};

/// It comes from the call alone, so a replay needs no record of what was asked.
#[derive(Default)]
pub(crate) struct Facts {
    pub(crate) context: Context,
    pub(crate) webhook_suffix: Option<String>,
}

impl Facts {
    pub(crate) fn of(call: &Call) -> Self {
        let mut context = call.payment().map(|payment| payment.context.clone()).unwrap_or_default();
        match call {
            Call::CreatePayment { .. } => {}
            Call::SaveCard { request } => {
                context.method = Some(ChosenMethod { id: CARD.into(), fields: request.fields.clone() });
            }
            _ => {
                context.saved_card_use = None;
                context.method.iter_mut().for_each(|method| method.fields.clear());
            }
        }
        Self { context, webhook_suffix: call.webhook().and_then(|webhook| webhook.suffix.clone()) }
    }
}
