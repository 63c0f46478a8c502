//! What the backoffice asks of browsers, and cookies.

use apipay_api_types::Error;
use apipay_http::ApiResult;
use axum::{
    extract::Request,
    http::{HeaderMap, HeaderName, HeaderValue, header},
    middleware::Next,
    response::Response,
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Refuses a change that another origin asks for. `SameSite` alone would trust a sibling host, or another port.
pub async fn protect(request: Request, next: Next) -> ApiResult<Response> {
    if !request.method().is_safe() && is_cross_origin(request.headers()) {
        return Err(Error::forbidden("cross_site_request", "This request came from another site.").into());
    }
    let mut response = next.run(request).await;
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    response.headers_mut().insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    Ok(response)
}

fn is_cross_origin(headers: &HeaderMap) -> bool {
    match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (Some(site), _) => site != "same-origin",
        (None, Some(origin)) => origin != own_origin(headers),
        (None, None) => false,
    }
}

/// The origin that the browser used, behind a proxy too.
pub fn own_origin(headers: &HeaderMap) -> String {
    let first = |name| text(headers, name).and_then(|list| list.split(',').next()).map(str::trim);
    let host = first("x-forwarded-host").or(first("host")).unwrap_or_default();
    format!("{}://{host}", first("x-forwarded-proto").unwrap_or("http"))
}

pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

pub struct Cookie {
    pub name: &'static str,
    pub seconds: i64,
}

impl Cookie {
    pub fn read<'a>(&self, headers: &'a HeaderMap) -> Option<&'a str> {
        // As bytes, since another program on this host may have set a cookie that is not text.
        let pairs = headers.get_all(header::COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        pairs
            .filter_map(|pair| str::from_utf8(pair).ok())
            .find_map(|pair| pair.trim().strip_prefix(self.name)?.strip_prefix('='))
    }

    /// `Lax`, because the identity provider sends the browser back from another site. An empty value removes it.
    pub fn set(&self, value: &str, request: &HeaderMap) -> (HeaderName, String) {
        let seconds = if value.is_empty() { 0 } else { self.seconds };
        let origin = text(request, "origin").map_or_else(|| own_origin(request), str::to_owned);
        let secure = if origin.starts_with("https:") { "; Secure" } else { "" };
        (
            header::SET_COOKIE,
            format!("{}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}", self.name),
        )
    }
}
