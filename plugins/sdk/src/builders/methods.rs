use crate::{Field, FieldKind, FieldOption, Label, Method};

impl Label {
    /// In English, Spanish and Portuguese, which are the checkout's languages.
    pub fn new(english: &str, spanish: &str, portuguese: &str) -> Self {
        let translations = vec![("es".to_owned(), spanish.to_owned()), ("pt".to_owned(), portuguese.to_owned())];
        Self { text: english.to_owned(), translations }
    }
}

/// The same in every language.
impl<T: Into<String>> From<T> for Label {
    fn from(text: T) -> Self {
        Self { text: text.into(), translations: Vec::new() }
    }
}

impl Method {
    /// It asks nothing, and takes every currency and amount that the account does.
    pub fn new(id: &str, name: impl Into<Label>) -> Self {
        Self {
            id: id.to_owned(),
            name: name.into(),
            currencies: Vec::new(),
            min_amount_minor: None,
            max_amount_minor: None,
            fields: Vec::new(),
        }
    }

    /// Paid by the flows in the account's capabilities.
    pub fn card() -> Self {
        Self::new("card", Label::new("Card", "Tarjeta", "Cartão"))
    }

    /// It takes only the currencies that are named so.
    pub fn currency(mut self, code: &str) -> Self {
        self.currencies.push(code.to_ascii_uppercase());
        self
    }

    /// The least that it takes.
    pub fn at_least(self, minor: u64) -> Self {
        Self { min_amount_minor: Some(minor), ..self }
    }

    /// The most that it takes.
    pub fn at_most(self, minor: u64) -> Self {
        Self { max_amount_minor: Some(minor), ..self }
    }

    /// Adds a field.
    pub fn field(mut self, field: Field) -> Self {
        self.fields.push(field);
        self
    }
}

impl Field {
    /// A required field.
    pub fn new(name: &str, label: impl Into<Label>, kind: FieldKind) -> Self {
        Self { name: name.to_owned(), label: label.into(), kind, required: true, options: Vec::new() }
    }

    /// The payer's `name`.
    pub fn name() -> Self {
        Self::new("name", Label::new("Full name", "Nombre completo", "Nome completo"), FieldKind::Text(200))
    }

    /// The payer's `email`.
    pub fn email() -> Self {
        Self::new("email", Label::new("E-mail", "Correo electrónico", "E-mail"), FieldKind::Email)
    }

    /// The payer's `phone`, in this country.
    pub fn phone(country: &str) -> Self {
        Self::new("phone", Label::new("Phone", "Teléfono", "Telefone"), FieldKind::Phone(country.to_owned()))
    }

    /// The payer's `tax_id`, in this country.
    pub fn tax_id(country: &str, label: impl Into<Label>) -> Self {
        Self::new("tax_id", label, FieldKind::TaxId(country.to_owned()))
    }

    /// It may be left out.
    pub fn optional(self) -> Self {
        Self { required: false, ..self }
    }

    /// Adds an option. A select or a consent that has none gets them from [`Methods::options`](crate::Methods::options).
    pub fn option(mut self, option: FieldOption) -> Self {
        self.options.push(option);
        self
    }
}

impl FieldOption {
    /// One choice of a select.
    pub fn new(value: impl Into<String>, label: impl Into<Label>) -> Self {
        Self { value: value.into(), label: label.into(), link: None }
    }

    /// The one option of a consent: the document to accept.
    pub fn document(label: impl Into<Label>, link: impl Into<String>) -> Self {
        Self { link: Some(link.into()), ..Self::new("true", label) }
    }
}
