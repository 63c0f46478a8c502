//! The tenant and the mode that a page is about. They come from its address alone, so no tab can change another's.

use apipay_domain::TenantId;
use apipay_http::extract::query_pairs;
use apipay_service::{Error, Result};
use axum::http::Uri;
use serde_json::{Value, json};

use crate::{Backoffice, api::text, session::Session};

const ALL: &str = "all";

/// What every page knows, before its tenant is chosen.
pub async fn context(office: &Backoffice, session: &Session, uri: &Uri) -> Result<Value> {
    let (operator, query) = (&session.operator, query_pairs(uri)?);
    let tenants = office.api.read(operator, "/tenants?limit=100", &Value::Null).await?["data"].take();
    Ok(json!({
        "operator": operator,
        "platform": operator.is_platform(),
        "can_write": operator.require_write().is_ok(),
        "csrf_token": session.csrf_token(),
        "here": uri.path(),
        "livemode": query.get("mode").is_some_and(|mode| mode == "live"),
        "query": query,
        "tenant": only(&tenants).filter(|_| !operator.is_platform()),
        "tenants": tenants,
        "public_url": office.hub.config.public(""),
    }))
}

/// Reads `?tenant=` and `?mode=`. Without them it is test mode, and all tenants unless there is only one.
pub async fn choose(office: &Backoffice, session: &Session, context: &mut Value) -> Result<()> {
    if !matches!(text(context, "query.mode").as_str(), "" | "test" | "live") {
        return Err(Error::invalid("mode", "must be test or live"));
    }
    if !session.operator.is_platform() {
        return Ok(());
    }
    context["tenant"] = match text(context, "query.tenant").as_str() {
        ALL => Value::Null,
        "" => json!(only(&context["tenants"])),
        id => {
            let id: TenantId = id.parse().map_err(|_| Error::not_found("tenant"))?;
            office.api.read(&session.operator, &format!("/tenants/{id}"), &Value::Null).await?
        }
    };
    // What belongs to the platform is left out only to tell one tenant from the others.
    if only(&context["tenants"]).is_none() {
        context["one_of_many"] = context["tenant"]["id"].clone();
    }
    Ok(())
}

/// Takes on the mode and the tenant of the one thing that a page shows, so that it never passes for another's.
pub async fn follow(office: &Backoffice, session: &Session, context: &mut Value, thing: &str) -> Result<()> {
    let owner = text(&context[thing], "tenant_id");
    if !owner.is_empty() && context["tenant"]["id"] != owner && context["query"]["tenant"] != ALL {
        context["tenant"] = office.api.read(&session.operator, &format!("/tenants/{owner}"), &Value::Null).await?;
    }
    if let Some(livemode) = context[thing]["livemode"].as_bool() {
        context["livemode"] = livemode.into();
    }
    Ok(())
}

/// Gives the template `view`, the query by which its links keep the tenant and the mode.
pub fn pass_on(context: &mut Value) {
    let mode = if context["livemode"] == true { "live" } else { "test" };
    let tenant = context["tenant"]["id"].as_str().unwrap_or(ALL).to_owned();
    context["view"] = format!("tenant={tenant}&mode={mode}").into();
    context["mode"] = mode.into();
    context["query"]["mode"] = mode.into();
    context["query"]["tenant"] = tenant.into();
}

fn only(tenants: &Value) -> Option<&Value> {
    tenants.as_array().filter(|all| all.len() == 1)?.first()
}
