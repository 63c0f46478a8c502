use crate::{
    Barcode, Detail, Instructions, InstructionsKind, Label, NextAction, Observation, Presentation, Progress, Timestamp,
};

impl Instructions {
    /// The text of a QR code, which the buyer can also copy.
    pub fn qr(code: impl Into<String>) -> Self {
        Self { kind: InstructionsKind::Qr, ..Self::code(code) }
    }

    /// A number to pay: a voucher's, or the account of a transfer.
    pub fn code(code: impl Into<String>) -> Self {
        Self { code: Some(code.into()), ..Self::default() }
    }

    /// The gateway's own page for it, if it has one.
    pub fn url(self, url: Option<String>) -> Self {
        Self { url, ..self }
    }

    /// When it can no longer be paid.
    pub fn expires_at(self, time: Timestamp) -> Self {
        Self { expires_at: Some(time), ..self }
    }
}

/// No code, page or deadline.
impl Default for Instructions {
    fn default() -> Self {
        Self { kind: InstructionsKind::Voucher, code: None, url: None, expires_at: None }
    }
}

impl Observation {
    /// The buyer must pay a QR code or voucher.
    pub fn instructions(instructions: Instructions) -> Self {
        Self::new(Progress::AwaitingBuyer(Some(NextAction::Instructions(instructions))))
    }

    /// The buyer must make a bank transfer to the account in the instructions' `code`.
    pub fn transfer(instructions: Instructions) -> Self {
        Self { presentation: Presentation::Transfer, ..Self::instructions(instructions) }
    }

    /// The buyer must approve it in an app.
    pub fn approval(instructions: Instructions) -> Self {
        Self { presentation: Presentation::Approval, ..Self::instructions(instructions) }
    }

    /// Adds a line to the instructions, such as the bank's name.
    pub fn with_detail(mut self, label: impl Into<Label>, value: impl Into<String>) -> Self {
        self.details.push(Detail { label: label.into(), value: value.into() });
        self
    }

    /// What a till scans.
    pub fn with_barcode(self, barcode: Barcode) -> Self {
        Self { barcode: Some(barcode), ..self }
    }

    /// The buyer has taken something to pay later, such as a coupon on the gateway's page, so the payment must wait.
    pub fn payable_until(self, time: Timestamp) -> Self {
        Self { payable_until: Some(time), ..self }
    }
}
