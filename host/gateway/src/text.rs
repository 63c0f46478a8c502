//! The text that passes between the host and a plugin.

use serde::{Deserialize, Serialize};

/// Named text values, in order. A name may repeat.
pub type Params = Vec<(String, String)>;

/// A plugin's text for a buyer. It is never markup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub translations: Params,
}

impl Label {
    /// For a tag such as `pt-BR`: its own translation, or else its language's, or else the text.
    pub fn in_language(&self, tag: &str) -> &str {
        let find = |wanted: &str| self.translations.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(wanted));
        find(tag).or_else(|| find(tag.split(['-', '_']).next()?)).map_or(&self.text, |(_, text)| text)
    }
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), translations: Vec::new() }
    }
}
