//! Stripe's test cards, and what each one does.

use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub struct Decline {
    pub code: &'static str,
    pub reason: Option<&'static str>,
    pub message: &'static str,
}

impl Decline {
    const GENERIC: Self = Self::by_issuer("generic_decline");
    const NO_FUNDS: Self =
        Self { message: "Your card has insufficient funds.", ..Self::by_issuer("insufficient_funds") };
    pub const AUTHENTICATION_REQUIRED: Self = Self {
        code: "authentication_required",
        reason: Some("authentication_required"),
        message: "Your card was declined. This transaction requires authentication.",
    };
    pub const AUTHENTICATION_FAILED: Self =
        Self::plain("payment_intent_authentication_failure", "The payment method failed authentication.");

    pub const ATTEMPT_EXPIRED: Self =
        Self::plain("payment_intent_payment_attempt_expired", "The payment method's time to pay has run out.");

    const fn by_issuer(reason: &'static str) -> Self {
        Self { code: "card_declined", reason: Some(reason), message: "Your card was declined." }
    }

    const fn plain(code: &'static str, message: &'static str) -> Self {
        Self { code, reason: None, message }
    }

    pub fn json(self) -> Value {
        let (advice, network_code) = self.signals();
        json!({
            "type": "card_error", "code": self.code, "decline_code": self.reason, "message": self.message,
            "advice_code": advice, "network_decline_code": network_code,
        })
    }

    pub fn outcome(self) -> Value {
        let (advice, network_code) = self.signals();
        json!({
            "type": "issuer_declined", "reason": self.reason.unwrap_or(self.code),
            "advice_code": advice, "network_decline_code": network_code,
        })
    }

    /// Stripe's advice and Visa's code. Either can be null.
    fn signals(self) -> (Option<&'static str>, Option<&'static str>) {
        match self.reason.unwrap_or(self.code) {
            "insufficient_funds" => (Some("try_again_later"), Some("51")),
            "lost_card" => (Some("do_not_try_again"), Some("41")),
            "stolen_card" => (Some("do_not_try_again"), Some("43")),
            "expired_card" => (Some("confirm_card_data"), Some("54")),
            _ => (None, None),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Authentication {
    Never,
    /// Off-session charges pass once the card is saved.
    OnSession,
    Always,
}

/// What follows a successful charge.
#[derive(Clone, Copy, PartialEq)]
pub enum Sequel {
    Nothing,
    RefundsAreSlow,
    RefundsFail,
    Dispute { status: &'static str, reason: &'static str },
}

#[derive(Clone, Copy)]
pub struct Card {
    pub alias: &'static str,
    pub label: &'static str,
    pub brand: &'static str,
    pub last4: &'static str,
    pub country: &'static str,
    pub authentication: Authentication,
    pub decline: Option<Decline>,
    pub can_be_saved: bool,
    pub sequel: Sequel,
}

const fn visa(alias: &'static str, last4: &'static str, label: &'static str) -> Card {
    let (authentication, sequel) = (Authentication::Never, Sequel::Nothing);
    Card {
        alias,
        label,
        brand: "visa",
        last4,
        country: "US",
        authentication,
        decline: None,
        can_be_saved: true,
        sequel,
    }
}

impl Card {
    pub const DECLINED: Self = visa("pm_card_visa_chargeDeclined", "0002", "Declined").declines(Decline::GENERIC);

    pub fn by_alias(alias: &str) -> Option<Self> {
        CARDS.iter().find(|card| card.alias == alias).copied()
    }

    pub fn json(&self) -> Value {
        json!({
            "brand": self.brand, "last4": self.last4, "exp_month": 12, "exp_year": 2040, "funding": "credit", "country": self.country,
        })
    }

    const fn declines(self, decline: Decline) -> Self {
        Self { decline: Some(decline), can_be_saved: false, ..self }
    }

    const fn authenticates(self, authentication: Authentication) -> Self {
        Self { authentication, ..self }
    }

    const fn then(self, sequel: Sequel) -> Self {
        Self { sequel, ..self }
    }
}

pub const CARDS: &[Card] = &[
    visa("pm_card_visa", "4242", "Visa"),
    Card { brand: "mastercard", ..visa("pm_card_mastercard", "4444", "Mastercard") },
    Card { brand: "amex", ..visa("pm_card_amex", "0005", "American Express") },
    Card { country: "MX", ..visa("pm_card_mx", "0008", "Mexican, with instalments") },
    Card::DECLINED,
    visa("pm_card_visa_chargeDeclinedInsufficientFunds", "9995", "Insufficient funds").declines(Decline::NO_FUNDS),
    visa("pm_card_visa_chargeDeclinedLostCard", "9987", "Lost card").declines(Decline::by_issuer("lost_card")),
    visa("pm_card_visa_chargeDeclinedStolenCard", "9979", "Stolen card").declines(Decline::by_issuer("stolen_card")),
    visa("pm_card_chargeDeclinedExpiredCard", "0069", "Expired card")
        .declines(Decline::plain("expired_card", "Your card has expired.")),
    visa("pm_card_chargeDeclinedIncorrectCvc", "0127", "Wrong security code")
        .declines(Decline::plain("incorrect_cvc", "Your card's security code is incorrect.")),
    visa("pm_card_chargeDeclinedProcessingError", "0119", "Processing error")
        .declines(Decline::plain("processing_error", "An error occurred while processing your card.")),
    Card {
        decline: Some(Decline::GENERIC),
        ..visa("pm_card_chargeCustomerFail", "0341", "Can be saved, then declines")
    },
    visa("pm_card_threeDSecure2Required", "3220", "3D Secure").authenticates(Authentication::Always),
    visa("pm_card_authenticationRequired", "3184", "3D Secure, even once saved").authenticates(Authentication::Always),
    visa("pm_card_authenticationRequiredOnSetup", "3155", "3D Secure, until saved")
        .authenticates(Authentication::OnSession),
    visa("pm_card_authenticationRequiredChargeDeclinedInsufficientFunds", "3178", "3D Secure, then insufficient funds")
        .authenticates(Authentication::Always)
        .declines(Decline::NO_FUNDS),
    visa("pm_card_pendingRefund", "7726", "Refunds take an hour").then(Sequel::RefundsAreSlow),
    visa("pm_card_refundFail", "5126", "Refunds fail after an hour").then(Sequel::RefundsFail),
    visa("pm_card_createDispute", "0259", "Disputed as fraud")
        .then(Sequel::Dispute { status: "needs_response", reason: "fraudulent" }),
    visa("pm_card_createDisputeProductNotReceived", "2685", "Disputed as not received")
        .then(Sequel::Dispute { status: "needs_response", reason: "product_not_received" }),
    visa("pm_card_createDisputeInquiry", "1976", "Draws an inquiry")
        .then(Sequel::Dispute { status: "warning_needs_response", reason: "fraudulent" }),
];
