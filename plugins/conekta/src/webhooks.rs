//! Conekta's events. Nothing in the signature stops a replay, so only ids are read from them.

use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::{Account, PaymentHint, Verdict, Verification, Webhook};
use serde::Deserialize;

use crate::objects::Metadata;
use crate::signature::Key;

#[derive(Deserialize)]
struct Event {
    id: String,
    #[serde(rename = "type")]
    kind: String,
    livemode: Lenient<bool>,
    data: Data,
}

#[derive(Deserialize)]
struct Data {
    object: Subject,
}

/// An order, a charge or a chargeback.
#[derive(Deserialize)]
struct Subject {
    id: String,
    order_id: Lenient<String>,
    charge_id: Lenient<String>,
    metadata: Lenient<Metadata>,
}

pub fn hint(webhook: &Webhook) -> Option<PaymentHint> {
    webhook.json::<Event>().ok()?.hint()
}

pub fn verify(account: &Account, webhook: &Webhook) -> Verification {
    let signed = match Key::of(account).map(|key| key.map(|key| key.verify(webhook))) {
        Ok(None) => false,
        Ok(Some(Ok(()))) => true,
        Ok(Some(Err(reason))) => return Verification::invalid(reason),
        Err(fault) => return Verification::invalid(format!("{} {}", fault.setting, fault.message)),
    };
    // A ping is about no object.
    let Ok(event) = webhook.json::<Event>() else { return Verification::new(Verdict::Ignore) };
    let verification = if *event.livemode == Some(!account.livemode) || event.hint().is_none() {
        Verification::new(Verdict::Ignore)
    } else if signed {
        Verification::valid().with_event_id(event.id)
    } else {
        // With its id, a forgery could have the real event dropped as a duplicate.
        Verification::new(Verdict::Unsigned)
    };
    verification.with_event_type(event.kind)
}

impl Event {
    /// None for an event that cannot concern a payment of the host's. The account may take others too.
    fn hint(&self) -> Option<PaymentHint> {
        let subject = &self.data.object;
        match self.kind.split_once('.')? {
            ("order", _) => {
                let payment = subject.metadata.as_ref()?.apipay_payment.as_ref()?;
                Some(PaymentHint::payment(payment).with_reference(&subject.id))
            }
            ("charge", _) => {
                let known = subject.order_id.as_ref().or(subject.charge_id.as_ref());
                Some(PaymentHint::reference(known.unwrap_or(&subject.id)))
            }
            _ => None,
        }
    }
}
