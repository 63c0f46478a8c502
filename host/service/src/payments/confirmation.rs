//! What a confirm is sent. Its parameters are the merchant's when it opens a payment, and the gateway's after a redirect.

use std::{borrow::Cow, collections::BTreeMap, sync::LazyLock};

use apipay_domain::{
    PaymentMethodId,
    card::{is_card_number, mask_card_numbers},
    gateway::{self, GatewayError, Params},
    payment::OrderDetails,
};
use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;
use utoipa::{PartialSchema, ToSchema};

use super::{Payer, PaymentIntentIn, input};
use crate::{Error, Result, check};

const MAX_PARAMS: usize = 50;
const INSTALLMENTS: &str = "installments";
/// The code with which a plugin rejects a parameter that it would otherwise drop.
const REFUSED_PARAM: &str = "invalid_parameter";
const NO_CARD_NUMBERS: &str = "holds a card number. The hub never takes one: have the gateway turn it into a token";

/// The fields of a creation, among which are those of a confirm.
static OWN_FIELDS: LazyLock<Value> = LazyLock::new(|| json!(PaymentIntentIn::schema())["properties"].take());
/// Those of them that are the hub's words alone. A gateway may well send back a `reference` or a `currency`.
const NEVER_RETURNED: [&str; 5] = ["amount_minor", "capture_method", "gateway_id", "gateway_params", "payment_token"];

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ConfirmIn {
    /// May be left out when the intent has a gateway, or only one fits.
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub gateway_id: Option<String>,
    /// A card token made by the gateway; never a card number.
    #[schema(example = "tok_approved")]
    pub payment_token: Option<String>,
    /// At first, extra values for the gateway. After a redirect, all that the buyer's browser brought back.
    pub gateway_params: Option<BTreeMap<String, Value>>,
    /// Replaces the intent's, until a gateway has the payment.
    #[serde(default, deserialize_with = "check::unless_blank")]
    pub email: Option<String>,
    /// Each detail that is given replaces the intent's, until a gateway has the payment.
    pub payer: Option<Payer>,
    /// The number of instalments that the buyer chose. It must agree with one that was fixed at creation.
    #[schema(minimum = 1, maximum = 99)]
    pub installments: Option<u8>,
}

/// A confirm, checked.
pub(super) struct Confirmation {
    pub gateway_id: Option<String>,
    pub token: Option<String>,
    /// All that came, in the body or the query.
    pub params: Params,
    pub payer: gateway::Payer,
    pub installments: Option<u8>,
    query: BTreeMap<String, String>,
}

impl ConfirmIn {
    pub(super) fn checked(self, query: BTreeMap<String, String>) -> Result<Confirmation> {
        let token = self.payment_token.map(|token| token.trim().to_owned());
        // Not taken as absent, since that would open the gateway's page in place of charging a card.
        check::optional_text("payment_token", token.as_deref(), 4_096)?;
        if token.as_deref().is_some_and(|token| is_card_number(token) || holds_card_number(token)) {
            return Err(Error::invalid("payment_token", NO_CARD_NUMBERS));
        }
        Ok(Confirmation {
            gateway_id: self.gateway_id,
            token,
            params: gateway_params(self.gateway_params, query.clone())?,
            payer: input::payer(self.email, self.payer)?,
            installments: input::installments(self.installments, "gateway_params", None)?,
            query,
        })
    }
}

impl Confirmation {
    /// For the confirm that opens a payment: checks it, and puts its payer and instalments in the order.
    pub fn apply_to(&self, details: &mut OrderDetails) -> Result<()> {
        self.refuse_in_query(|name, value| match name {
            INSTALLMENTS => false,
            // A gateway may have a parameter of this name, for the card's brand.
            "payment_method_id" => value.parse::<PaymentMethodId>().is_ok(),
            _ => OWN_FIELDS.get(name).is_some(),
        })?;
        // Only here, since what a gateway sends back may hold long numbers of its own.
        if let Some((name, _)) = self.params.iter().find(|(_, value)| holds_card_number(value)) {
            return Err(Error::invalid(format!("gateway_params.{name}"), NO_CARD_NUMBERS));
        }
        let param = self.params.iter().find(|(name, _)| name == INSTALLMENTS).map(|(_, value)| value);
        let asked = input::installments(self.installments, "gateway_params", param)?;
        if let Some((asked, fixed)) = asked.zip(details.fixed_installments()).filter(|(asked, fixed)| asked != fixed) {
            let field = if self.installments.is_some() { INSTALLMENTS } else { "gateway_params.installments" };
            return Err(Error::invalid(field, format!("is {asked}, but the intent was created with {fixed}")));
        }
        details.choose_installments(asked);
        details.payer.update_with(&self.payer);
        Ok(())
    }

    /// What the plugin is given to open a payment with.
    pub fn opening_params(&self) -> Params {
        self.params.iter().filter(|(name, value)| name != INSTALLMENTS && !value.trim().is_empty()).cloned().collect()
    }

    /// For any later confirm. What the merchant put in their own `return_url` comes back too, whatever its name.
    pub fn check_as_return(&self, details: &OrderDetails) -> Result<()> {
        let return_url = details.return_url.as_deref().and_then(|url| Url::parse(url).ok());
        let is_theirs = |name: &str| return_url.iter().flat_map(Url::query_pairs).any(|(theirs, _)| theirs == name);
        self.refuse_in_query(|name, _| NEVER_RETURNED.contains(&name) && !is_theirs(name))
    }

    /// A plugin's refusal of one of the parameters is a fault in the input, and is told as one.
    pub fn refused_param(&self, error: &GatewayError) -> Option<Error> {
        let GatewayError::Rejected { message, gateway_code: Some(code) } = error else { return None };
        if code != REFUSED_PARAM || self.params.is_empty() {
            return None;
        }
        let words: Vec<&str> = message.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let named = words.into_iter().find(|word| self.params.iter().any(|(name, _)| name == word));
        let field = named.map_or("gateway_params".to_owned(), |name| format!("gateway_params.{name}"));
        Some(Error::bad_request("invalid_request", message.clone()).with_field(field, message))
    }

    fn refuse_in_query(&self, is_own: impl Fn(&str, &str) -> bool) -> Result<()> {
        let misplaced =
            |(name, value): &(&String, &String)| is_own(name.split(['.', '[']).next().unwrap_or(name), value);
        let Some((name, _)) = self.query.iter().find(misplaced) else { return Ok(()) };
        let message = "is one of the hub's fields, which go in the JSON body of a create or a confirm. \
                       The query is only for a gateway's parameters";
        Err(Error::invalid(format!("{name:.200}"), message))
    }
}

/// The body's `gateway_params` as text, with the query's over them.
pub(crate) fn gateway_params(body: Option<BTreeMap<String, Value>>, query: BTreeMap<String, String>) -> Result<Params> {
    let as_text = |(name, value)| match value {
        Value::Null => None,
        Value::String(text) => Some((name, text)),
        other => Some((name, other.to_string())),
    };
    let merged: BTreeMap<String, String> = body.into_iter().flatten().filter_map(as_text).chain(query).collect();
    if merged.len() > MAX_PARAMS {
        return Err(Error::invalid("gateway_params", format!("must have at most {MAX_PARAMS} keys")));
    }
    for (name, value) in &merged {
        check::at_most("gateway_params", name, 100)?;
        check::at_most(&format!("gateway_params.{name}"), value, 16_384)?;
    }
    Ok(merged.into_iter().collect())
}

fn holds_card_number(text: &str) -> bool {
    matches!(mask_card_numbers(text), Cow::Owned(_))
}
