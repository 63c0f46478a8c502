//! What a confirm is sent. Its parameters are the merchant's when it opens a payment, and the gateway's after a redirect.

use std::{collections::BTreeMap, net::IpAddr, sync::LazyLock};

use apipay_api_types::{
    Error, Result, check,
    payments::{ConfirmIn, PaymentIntentIn, methods, order},
};
use apipay_domain::payment::{FieldValues, Order, OrderDetails, Way};
use apipay_gateway::{self as gateway, CARD, GatewayError, Params};
use apipay_types::PaymentMethodId;
use serde_json::{Value, json};
use url::Url;
use utoipa::PartialSchema;

use crate::installments;

/// In a return URL, the number of its attempt.
pub const ATTEMPT_PARAM: &str = "payment_attempt";
/// How many tries a buyer has on the hub's own checkout, unless the merchant says.
const CHECKOUT_ATTEMPTS: u8 = 5;
const MAX_TOKENS: usize = 10;
const INSTALLMENTS: &str = "installments";
/// The code with which a plugin rejects a parameter that it would otherwise drop.
const REFUSED_PARAM: &str = "invalid_parameter";

/// The fields of a creation, among which are those of a confirm.
static OWN_FIELDS: LazyLock<Value> = LazyLock::new(|| json!(PaymentIntentIn::schema())["properties"].take());
/// Those of them that are the hub's words alone. A gateway may well send back a `reference` or a `currency`.
const NEVER_RETURNED: [&str; 6] =
    ["amount_minor", "capture_method", "gateway_id", "gateway_params", "payment_token", "payment_tokens"];

/// A confirm, checked.
pub(crate) struct Confirmation {
    pub gateway_id: Option<String>,
    pub method: Option<String>,
    pub fields: FieldValues,
    pub buyer_ip: Option<IpAddr>,
    token: Option<String>,
    /// By `gateway_id`.
    pub tokens: BTreeMap<String, String>,
    /// All that came for the gateway, in the body or the query.
    pub params: Params,
    /// The number of the attempt that the buyer is back from.
    pub attempt: Option<u32>,
    pub payer: gateway::Payer,
    pub installments: Option<u8>,
    /// Set for the hub's own checkout: what its pages want back in their URLs.
    pub checkout: Option<Params>,
    /// The language of that checkout.
    pub locale: Option<String>,
    /// The buyer wants to leave the open attempt for whichever gateway the rules choose.
    pub another: bool,
    query: BTreeMap<String, String>,
}

impl Confirmation {
    pub fn new(input: ConfirmIn, query: BTreeMap<String, String>) -> Result<Self> {
        let mut tokens = BTreeMap::new();
        if let Some(given) = input.payment_tokens {
            if input.payment_token.is_some() || !(1..=MAX_TOKENS).contains(&given.len()) {
                let message = format!("must have 1 to {MAX_TOKENS} tokens, and cannot be given with a payment_token");
                return Err(Error::invalid("payment_tokens", message));
            }
            for (gateway_id, given) in given {
                let field = format!("payment_tokens.{gateway_id:.100}");
                if tokens.insert(gateway_id.trim().to_ascii_lowercase(), check::token(&field, &given)?).is_some() {
                    return Err(Error::invalid(field, "is given twice"));
                }
            }
        }
        let mut params = check::gateway_params(input.gateway_params, query.clone())?;
        Ok(Self {
            gateway_id: input.gateway_id,
            method: input.method.as_deref().map(methods::method_id).transpose()?,
            fields: methods::field_values(input.method_fields)?,
            buyer_ip: input.buyer_ip.as_deref().map(order::buyer_ip).transpose()?,
            token: input.payment_token.map(|given| check::token("payment_token", &given)).transpose()?,
            tokens,
            attempt: take_attempt(&mut params),
            params,
            payer: order::payer(input.email, input.payer)?,
            installments: installments::checked(input.installments, "gateway_params", None)?,
            checkout: None,
            locale: None,
            another: false,
            query,
        })
    }

    /// The field that has a card, if one does.
    pub fn token_field(&self) -> Option<&'static str> {
        let many = (!self.tokens.is_empty()).then_some("payment_tokens");
        self.token.as_ref().map(|_| "payment_token").or(many)
    }

    pub fn token_for(&self, gateway_id: &str) -> Option<&str> {
        self.token.as_ref().or(self.tokens.get(gateway_id)).map(String::as_str)
    }

    /// How it pays `order`, whose fixed method it may not change.
    pub fn way<'a>(&'a self, order: &'a Order) -> Result<Way<'a>> {
        let (named, fixed) = (self.method.as_deref(), order.details.method.as_deref());
        if let Some((_, fixed)) = named.zip(fixed).filter(|(named, fixed)| named != fixed) {
            let detail = format!("This payment is to be made by {fixed}. For another method, make a new intent.");
            return Err(Error::conflict("method_locked", detail));
        }
        let other = named.or(fixed).filter(|id| *id != CARD);
        match (order.payment_method_id, self.token_field(), other) {
            (Some(_), Some(field), _) => Err(Error::invalid(field, "cannot be given with a payment_method_id")),
            (_, Some(field), Some(id)) => Err(Error::invalid(field, format!("is a card's, and the method is {id}"))),
            (Some(_), _, Some(_)) => Err(Error::invalid("method", "must be card with a payment_method_id")),
            (Some(_), ..) => Ok(Way::SavedCard),
            (_, Some(_), _) => Ok(Way::Token),
            _ if named.or(fixed).is_none() && !self.fields.is_empty() => {
                Err(Error::invalid("method_fields", "needs a method"))
            }
            _ => Ok(Way::Hosted(named.or(fixed))),
        }
    }

    /// The limit under which its attempts are made.
    pub fn max_attempts(&self, details: &OrderDetails) -> Option<u8> {
        let by_default = self.checkout.as_ref().map(|_| CHECKOUT_ATTEMPTS).or(u8::try_from(self.tokens.len()).ok());
        details.max_attempts.or(by_default.filter(|count| *count > 0))
    }

    /// It has what a browser brought back, and neither chooses anything nor repeats the last confirm's parameters.
    pub fn is_only_a_return(&self, opened_with: &Params) -> bool {
        let chooses = self.gateway_id.is_some() || self.method.is_some() || self.token_field().is_some();
        let params = self.opening_params();
        self.attempt.is_some() || (!chooses && !params.is_empty() && params != *opened_with)
    }

    /// For the confirm that opens a payment: checks it, and puts its payer and instalments in the order.
    pub fn apply_to(&self, details: &mut OrderDetails) -> Result<()> {
        self.refuse_in_query(|name, value| match name {
            INSTALLMENTS => false,
            // A gateway may have a parameter of this name, for the card's brand.
            "payment_method_id" => value.parse::<PaymentMethodId>().is_ok(),
            _ => OWN_FIELDS.get(name).is_some(),
        })?;
        // Only here, since what a gateway sends back may hold long numbers of its own.
        for (name, value) in &self.params {
            check::no_card_number(&format!("gateway_params.{name}"), value)?;
        }
        let param = self.params.iter().find(|(name, _)| name == INSTALLMENTS).map(|(_, value)| value);
        let asked = installments::checked(self.installments, "gateway_params", param)?;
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

    /// A plugin's refusal of one of the parameters, or of a method's field, is a fault in the input, and is told as one.
    pub fn refused_param(&self, error: &GatewayError) -> Option<Error> {
        let GatewayError::Rejected { message, gateway_code: Some(code) } = error else { return None };
        if code != REFUSED_PARAM {
            return None;
        }
        let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
        if let Some(name) = message.split_once("method_fields.").and_then(|(_, rest)| rest.split(is_gap).next()) {
            let mut refusal = methods::field_error(name, "refused", message);
            refusal.detail.clone_from(message);
            return Some(refusal);
        }
        self.params.first()?;
        let words: Vec<&str> = message.split(is_gap).collect();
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

pub fn take_attempt(params: &mut Params) -> Option<u32> {
    params.extract_if(.., |(name, _)| name == ATTEMPT_PARAM).last()?.1.parse().ok()
}
