//! A bank's refusal, in any of three forms: RFC 7807, Efí's own, and OAuth's.

use apipay_plugin_sdk::GatewayError;
use apipay_plugin_sdk::http::Response;
use apipay_plugin_sdk::lenient::Lenient;
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Problem {
    r#type: Lenient<String>,
    title: Lenient<String>,
    detail: Lenient<String>,
    violacoes: Lenient<Vec<Violation>>,
    nome: Lenient<String>,
    mensagem: Lenient<String>,
    error: Lenient<String>,
    error_description: Lenient<String>,
}

#[derive(Deserialize)]
struct Violation {
    razao: String,
}

impl Problem {
    fn of(response: &Response) -> Self {
        response.json().unwrap_or_default()
    }

    fn name(&self) -> Option<&str> {
        let standard = self.r#type.as_deref().and_then(|url| url.rsplit('/').next());
        self.nome.as_deref().or(standard).or(self.error.as_deref())
    }

    fn text(&self) -> Option<String> {
        let said = [&self.mensagem, &self.detail, &self.error_description, &self.title];
        let summary = said.into_iter().find_map(|text| text.as_deref());
        let reasons = self.violacoes.iter().flatten().map(|violation| violation.razao.as_str());
        Some(summary.into_iter().chain(reasons).collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
    }
}

pub fn error(response: &Response) -> GatewayError {
    let problem = Problem::of(response);
    let message = problem.text().unwrap_or_else(|| format!("the bank answered HTTP {}", response.status));
    match (response.error(message), problem.name()) {
        (GatewayError::Rejected(refusal), Some(name)) => GatewayError::rejected_with_code(refusal.message, name),
        (error, _) => error,
    }
}

/// Whether the bank says that it has no such thing. Efí says so with a 400, and a proxy's bare 404 says nothing.
pub fn is_missing(response: &Response) -> bool {
    let problem = Problem::of(response);
    let name = problem.name().unwrap_or_default().replace('_', "").to_ascii_lowercase();
    match response.status {
        400 => name.contains("naoencontrad"),
        404 => name.contains("naoencontrad") || problem.title.is_some(),
        _ => false,
    }
}
