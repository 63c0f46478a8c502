//! What a caller is told when a payment or its gateway refuses.

use apipay_domain::payment::Refusal;
use apipay_gateway::GatewayError;

use crate::Error;

pub(super) fn gateway_error_code(error: &GatewayError) -> &'static str {
    match error {
        GatewayError::Rejected { .. } | GatewayError::Unsupported(_) => "gateway_rejected",
        GatewayError::Unavailable(_) | GatewayError::Unknown(_) => "gateway_unavailable",
    }
}

impl From<GatewayError> for Error {
    fn from(error: GatewayError) -> Self {
        let code = gateway_error_code(&error);
        match error {
            GatewayError::Rejected { message, gateway_code: Some(theirs) } => {
                Self::unprocessable(code, format!("The gateway refused ({theirs}): {message}"))
            }
            GatewayError::Rejected { message, .. } | GatewayError::Unsupported(message) => {
                Self::unprocessable(code, format!("The gateway refused: {message}"))
            }
            GatewayError::Unavailable(message) => {
                Self::bad_gateway(code, format!("The gateway is unavailable, and nothing was done: {message}"))
            }
            GatewayError::Unknown(message) => Self::bad_gateway(code, format!("The gateway did not answer: {message}")),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let detail = refusal.to_string();
        let code = match refusal {
            Refusal::InvalidState { .. }
            | Refusal::DoesNotAddUp
            | Refusal::RefundMayYetBeMade
            | Refusal::AlreadyResolved => {
                return Self::conflict("invalid_state", detail);
            }
            Refusal::ExceedsAuthorized(_) => return Self::invalid("amount_minor", detail),
            Refusal::PartialCaptureUnsupported => "partial_capture_unsupported",
            Refusal::ExceedsRefundable(_) => "amount_exceeds_refundable",
            Refusal::PartialRefundUnsupported => "partial_refund_unsupported",
            Refusal::NotRefundable(_) => "charge_not_refundable",
            Refusal::TooManyRefunds => "too_many_refunds",
        };
        Self::unprocessable(code, detail)
    }
}
