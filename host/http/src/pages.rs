//! What the checkout and the backoffice share: templates and static files from a folder inside the binary.

use apipay_api_types::Error;
use axum::{
    http::{HeaderMap, StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use minijinja::{Environment, UndefinedBehavior, value::Serde};
use rust_embed::RustEmbed;
use serde::Serialize;

use crate::{ApiError, ApiResult, extract::PathId};

/// The templates of a folder. Every value is escaped in those whose names end in `.html`.
pub fn templates<Folder: RustEmbed>() -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Chainable);
    environment.set_loader(|name| Ok(Folder::get(name).map(|file| String::from_utf8_lossy(&file.data).into_owned())));
    environment.add_filter("major_units", major_units);
    environment
}

pub fn render(templates: &Environment<'_>, name: &str, context: &impl Serialize) -> Response {
    match templates.get_template(name).and_then(|template| template.render(Serde(context))) {
        Ok(html) => Html(html).into_response(),
        Err(error) => ApiError(Error::internal(error)).into_response(),
    }
}

/// The handler for a folder's static files, on a route that ends in the file's name.
pub async fn asset<Folder: RustEmbed>(PathId(name): PathId<String>, headers: HeaderMap) -> ApiResult<Response> {
    let file = Folder::iter().find(|known| *known == name).and_then(|name| Folder::get(&name));
    let file = file.ok_or_else(|| Error::not_found("file"))?;
    let tag = format!("\"{}\"", hex::encode(file.metadata.sha256_hash()));
    let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")];
    if headers.get(header::IF_NONE_MATCH).is_some_and(|cached| *cached == *tag) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    Ok((caching, [(header::CONTENT_TYPE, file.metadata.mimetype())], file.data.clone()).into_response())
}

/// `2590` in USD is `25.90`. It takes a plain number, since a total may be more than any one amount.
pub fn major_units(minor: u64, currency: &str) -> String {
    currency.parse().map_or_else(|_| minor.to_string(), |currency: apipay_types::Currency| currency.major_units(minor))
}
