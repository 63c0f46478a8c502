//! The pages that a buyer sees at a simulator. All text is escaped.

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use minijinja::{Environment, Value, context};

/// A page whose form posts `outcome=<a button's outcome>`, and its fields, to `action`.
#[derive(Default)]
pub struct PayPage {
    pub gateway: &'static str,
    pub heading: String,
    /// Labels and values, such as the amount and the order.
    pub details: Vec<(&'static str, String)>,
    /// What went wrong with the last try.
    pub alert: Option<String>,
    pub action: String,
    pub fields: Vec<Field>,
    /// The first is the main one.
    pub buttons: Vec<Button>,
}

#[derive(Clone, Copy)]
pub struct Button {
    pub outcome: &'static str,
    pub label: &'static str,
}

impl Button {
    pub const APPROVE: Self = Self { outcome: "approve", label: "Approve" };
    pub const DECLINE: Self = Self { outcome: "decline", label: "Decline" };
    pub const ABORT: Self = Self { outcome: "abort", label: "Abort" };
}

pub enum Field {
    Hidden {
        name: String,
        value: String,
    },
    Text {
        name: &'static str,
        label: &'static str,
        value: String,
    },
    /// `options` are values and their labels. The first is chosen at the start.
    Choice {
        name: &'static str,
        label: &'static str,
        options: Vec<(&'static str, &'static str)>,
    },
    /// A choice among things that are known only at run time.
    List {
        name: &'static str,
        label: &'static str,
        options: Vec<(String, String)>,
    },
}

impl Field {
    fn into_value(self) -> Value {
        match self {
            Self::Hidden { name, value } => context! { name, value },
            Self::Text { name, label, value } => context! { name, label, value },
            Self::Choice { name, label, options } => {
                let options = options.into_iter().map(|(value, label)| (value.into(), label.into())).collect();
                Self::List { name, label, options }.into_value()
            }
            Self::List { name, label, options } => {
                let options: Value = options.into_iter().map(|(value, label)| context! { value, label }).collect();
                context! { name, label, options }
            }
        }
    }
}

impl PayPage {
    fn render(self, submit_at_once: bool) -> Response {
        let Self { gateway, heading, details, alert, action, fields, buttons } = self;
        let details: Value = details.into_iter().map(|(label, value)| context! { label, value }).collect();
        let fields: Value = fields.into_iter().map(Field::into_value).collect();
        let buttons: Value = buttons.into_iter().map(|Button { outcome, label }| context! { outcome, label }).collect();
        let page = context! { gateway, heading, details, alert, action, fields, buttons, submit_at_once };
        match Environment::new().render_named_str("page.html", include_str!("page.html"), page) {
            Ok(html) => Html(html).into_response(),
            Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
        }
    }
}

impl IntoResponse for PayPage {
    fn into_response(self) -> Response {
        self.render(false)
    }
}

/// A page with nothing to do on it, as when a payment has expired.
pub fn notice(status: StatusCode, gateway: &'static str, heading: &str) -> Response {
    (status, PayPage { gateway, heading: heading.to_owned(), ..PayPage::default() }).into_response()
}

/// A page that sends the buyer's browser on to `url` with a POST of `fields`.
pub fn post_form(gateway: &'static str, url: &str, fields: Vec<(String, String)>) -> Response {
    let fields = fields.into_iter().map(|(name, value)| Field::Hidden { name, value }).collect();
    let heading = "Returning to the shop".to_owned();
    PayPage { gateway, heading, action: url.to_owned(), fields, ..PayPage::default() }.render(true)
}
