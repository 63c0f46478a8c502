//! A request's form-encoded parameters, by their bracketed names.

use std::collections::BTreeMap;

use url::{Url, form_urlencoded};

use crate::error::{Error, Result};

pub type Metadata = BTreeMap<String, String>;

#[derive(Clone, PartialEq)]
pub struct Params(BTreeMap<String, String>);

impl Params {
    /// In `allowed`, `name[*]` stands for any one key or index under `name`.
    pub fn parse(encoded: &[u8], allowed: &[&str]) -> Result<Self> {
        let mut params = BTreeMap::new();
        for (position, (name, value)) in form_urlencoded::parse(encoded).enumerate() {
            let name = name.replace("[]", &format!("[{position}]"));
            let family = name.rsplit_once('[').map(|(parent, _)| format!("{parent}[*]")).unwrap_or_default();
            if family == "payment_method_types[*]" {
                let message = "payment_method_types is no longer supported. Use allowed_payment_method_types.";
                return Err(Error::parameter(&name, message).code("payment_method_types_no_longer_supported"));
            }
            if family != "expand[*]" && !allowed.contains(&name.as_str()) && !allowed.contains(&family.as_str()) {
                let message = format!("Received unknown parameter: {name}");
                return Err(Error::parameter(&name, message).code("parameter_unknown"));
            }
            if value.is_empty() {
                let message = format!("You passed an empty string for '{name}', which cannot be unset.");
                return Err(Error::parameter(&name, message).code("parameter_invalid_empty"));
            }
            params.insert(name, value.into_owned());
        }
        Ok(Self(params))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn required(&self, name: &str) -> Result<&str> {
        self.get(name).ok_or_else(|| missing(name))
    }

    pub fn text(&self, name: &str, longest: usize) -> Result<Option<String>> {
        match self.get(name) {
            Some(text) if text.chars().count() > longest => {
                Err(Error::parameter(name, format!("Invalid string: must be at most {longest} characters")))
            }
            text => Ok(text.map(str::to_owned)),
        }
    }

    pub fn email(&self, name: &str) -> Result<Option<String>> {
        match self.text(name, 512)? {
            Some(email) if !email.split_once('@').is_some_and(|(_, domain)| domain.contains('.')) => {
                Err(Error::parameter(name, "Invalid email address.").code("email_invalid"))
            }
            email => Ok(email),
        }
    }

    pub fn integer(&self, name: &str) -> Result<Option<u64>> {
        let invalid =
            |text| Error::parameter(name, format!("Invalid integer: {text}")).code("parameter_invalid_integer");
        self.get(name).map(|text| text.parse().map_err(|_| invalid(text))).transpose()
    }

    pub fn required_integer(&self, name: &str) -> Result<u64> {
        self.integer(name)?.ok_or_else(|| missing(name))
    }

    pub fn choice(&self, name: &str, choices: &[&'static str]) -> Result<Option<&'static str>> {
        let invalid = || Error::parameter(name, format!("Invalid {name}: must be one of {}", choices.join(", ")));
        let find = |text| choices.iter().copied().find(|choice| *choice == text).ok_or_else(invalid);
        self.get(name).map(find).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.choice(name, &["true", "false"])? == Some("true"))
    }

    pub fn url(&self, name: &str) -> Result<Option<String>> {
        match self.get(name) {
            Some(url) if Url::parse(url).is_err() => Err(Error::parameter(name, "Not a valid URL").code("url_invalid")),
            url => Ok(url.map(str::to_owned)),
        }
    }

    /// The keys and values under `parent`.
    pub fn under<'a>(&'a self, parent: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.iter().filter_map(move |(name, value)| {
            Some((name.strip_prefix(parent)?.strip_prefix('[')?.strip_suffix(']')?, value.as_str()))
        })
    }

    pub fn metadata(&self, parent: &str) -> Result<Metadata> {
        let metadata: Metadata = self.under(parent).map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        let too_long = metadata.iter().any(|(key, value)| key.chars().count() > 40 || value.chars().count() > 500);
        if too_long || metadata.len() > 50 {
            return Err(Error::parameter(parent, "Metadata takes 50 keys of 40 characters, with values of 500."));
        }
        Ok(metadata)
    }
}

pub fn missing(name: &str) -> Error {
    Error::parameter(name, format!("Missing required param: {name}.")).code("parameter_missing")
}
