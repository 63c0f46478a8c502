//! The handlers. Only a return and the Pay button change anything; loading any other page does not.

use std::{collections::BTreeMap, sync::Arc};

use apipay_domain::{Scope, gateway::Params};
use apipay_http::{
    ApiResult,
    extract::{JsonBody, MAX_BODY, read_body},
};
use apipay_service::{Demand, Error, Hub, Result, access::KeyType, links::with_query, payments::browser};
use axum::{
    extract::{Path, Request, State},
    http::{HeaderMap, StatusCode, Uri, header::CONTENT_TYPE},
    response::{IntoResponse, Redirect, Response},
};
use serde_json::json;
use tracing::Instrument;
use url::form_urlencoded;

use crate::{
    frame::{Page, respond},
    language::Language,
    subject::Subject,
};

type Link = Path<(String, String)>;

const MAX_RETURNED: usize = 100;

/// The checkout's empty shell. The client secret is in the fragment, which only its script can read.
pub async fn session(State(hub): State<Arc<Hub>>, language: Language, uri: Uri) -> Response {
    let page = async {
        let scope = linked_scope(&hub, &uri).await?;
        let tenant = hub.access.tenant(scope.tenant_id).await?;
        Ok(Page::new("session.html", tenant, json!({"livemode": scope.livemode})))
    };
    respond(&hub.config, language, page.await)
}

/// What that script puts in the shell. It has the shell's query, so one shop's frame never holds another's order.
pub async fn view(State(hub): State<Arc<Hub>>, language: Language, uri: Uri, headers: HeaderMap) -> Response {
    let page = async {
        let secret = client_secret(&headers);
        let visit = browser::with_secret(&hub, linked_scope(&hub, &uri).await?, secret.into()).await?;
        Ok(Subject::Payment(Box::new(visit)).result(&hub))
    };
    respond(&hub.config, language, page.await)
}

/// Whose checkout a link opens. It names its payment or, if 0.1.0 made it, a publishable key.
async fn linked_scope(hub: &Hub, uri: &Uri) -> Result<Scope> {
    hub.admit(Demand::Other)?;
    let query: BTreeMap<String, String> = pairs(uri.query().unwrap_or_default().as_bytes()).collect();
    if let Some(id) = query.get("id") {
        return browser::scope_of(hub, id.parse().map_err(|_| Error::not_found("payment"))?).await;
    }
    match hub.access.api_key(query.get("pk").map_or("", String::as_str)).await? {
        (scope, KeyType::Publishable) => Ok(scope),
        _ => Err(Error::not_found("publishable key")),
    }
}

/// The Pay button. The answer says where the buyer goes next, if away from the hub's page.
pub async fn pay(
    State(hub): State<Arc<Hub>>,
    Path((id, token)): Link,
    headers: HeaderMap,
    JsonBody(choice): JsonBody<browser::Choice>,
) -> ApiResult<Response> {
    hub.admit(Demand::FollowUp)?;
    let visit = browser::with_token(&hub, id.parse().map_err(|_| Error::not_found("payment"))?, &token).await?;
    let answer = browser::pay(&hub, visit, client_secret(&headers), choice).await?;
    let status = StatusCode::from_u16(answer.status).map_err(Error::internal)?;
    Ok((status, [(CONTENT_TYPE, "application/json")], answer.body).into_response())
}

/// Takes the buyer to a gateway that wants a form post or a frame.
pub async fn redirect(State(hub): State<Arc<Hub>>, language: Language, Path((id, token)): Link) -> Response {
    let page = Subject::find(&hub, &id, &token).await.map(|subject| match subject.redirect(&hub) {
        Some(redirect) => subject.page(&hub, "redirect.html").leading_to(&redirect.url),
        None => subject.result(&hub),
    });
    respond(&hub.config, language, page)
}

pub async fn come_back(
    State(hub): State<Arc<Hub>>,
    language: Language,
    Path((id, token)): Link,
    request: Request,
) -> Response {
    let page = async {
        // Read here, where the body counts against the port's budget.
        let (returned, shared) = (returned(request).await?, hub.clone());
        let settling = async move {
            let subject = Subject::find(&shared, &id, &token).await?;
            Ok::<_, Error>(subject.come_back(&shared, returned).await?.result(&shared))
        };
        // In a task of its own, so that closing the tab cannot stop a payment between a call and its record.
        hub.tasks.spawn(settling.in_current_span()).await.map_err(Error::internal)?
    };
    respond(&hub.config, language, page.await)
}

pub async fn result(State(hub): State<Arc<Hub>>, language: Language, Path((id, token)): Link) -> Response {
    respond(&hub.config, language, Subject::find(&hub, &id, &token).await.map(|subject| subject.result(&hub)))
}

/// Stands in for a gateway's page, for any plugin in test mode that asks for it.
pub async fn test_page(State(hub): State<Arc<Hub>>, language: Language, Path((id, token)): Link) -> Response {
    let page = Subject::find(&hub, &id, &token).await.map(|subject| match subject.test_return_url(&hub) {
        Some(return_url) => subject.page(&hub, "test.html").leading_to(return_url),
        None => subject.result(&hub),
    });
    respond(&hub.config, language, page)
}

pub async fn test_choice(
    State(hub): State<Arc<Hub>>,
    language: Language,
    Path((id, token)): Link,
    request: Request,
) -> Response {
    let found = async { Ok::<_, Error>((returned(request).await?, Subject::find(&hub, &id, &token).await?)) };
    let (choice, subject) = match found.await {
        Ok(found) => found,
        Err(error) => return respond(&hub.config, language, Err(error)),
    };
    match subject.test_return_url(&hub) {
        Some(url) => {
            Redirect::to(&with_query(url, choice.into_iter().filter(|(name, _)| name == "result"))).into_response()
        }
        None => respond(&hub.config, language, Ok(subject.result(&hub))),
    }
}

/// A form's fields and then the query's. Gateways use either, and switch between them by environment.
async fn returned(request: Request) -> Result<Params> {
    let (parts, body) = request.into_parts();
    let body = read_body(body, MAX_BODY).await?;
    Ok(pairs(&body).chain(pairs(parts.uri.query().unwrap_or_default().as_bytes())).take(MAX_RETURNED).collect())
}

fn client_secret(headers: &HeaderMap) -> &str {
    headers.get("x-client-secret").and_then(|secret| secret.to_str().ok()).unwrap_or_default()
}

fn pairs(encoded: &[u8]) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(encoded).into_owned()
}
