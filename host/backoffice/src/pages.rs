//! The pages: each is a template, and what it reads from the admin API.

use std::collections::BTreeMap;

use apipay_http::{ApiResult, extract::PathId};
use apipay_service::{ErrorKind, Result};
use axum::{Router, extract::State, http::Uri, response::Response, routing::get};
use serde_json::{Value, json};

use crate::{Backoffice, render, session::Session, view};

/// A list, confined to the chosen tenant, at the page that the address names.
macro_rules! list {
    ($path:literal, $filters:literal) => {
        concat!($path, "?tenant_id={tenant.id}&cursor={query.cursor}&limit={query.limit}", $filters)
    };
}

pub const PAYMENTS: &str = list!(
    "/payment-intents",
    "&livemode={livemode}&q={query.q}&status={query.status}&created_at[gte]={query.from}&created_at[lt]={query.before}"
);

pub const MOVEMENTS: &str =
    list!("/movements", "&livemode={livemode}&effective_at[gte]={query.from}&effective_at[lt]={query.before}");

struct Page {
    path: &'static str,
    template: &'static str,
    /// The name that the template knows each by, and its address. `{…}` may name an earlier one, and `{…|x}` has a default.
    reads: &'static [(&'static str, &'static str)],
}

const fn page(path: &'static str, template: &'static str, reads: &'static [(&'static str, &'static str)]) -> Page {
    Page { path, template, reads }
}

#[rustfmt::skip]
const PAGES: &[Page] = &[
    page("/", "overview.html", &[
        ("statistics", "/statistics?tenant_id={tenant.id}&livemode={livemode}&days={query.days}"),
        ("payments", "/payment-intents?tenant_id={tenant.id}&livemode={livemode}&limit=5"),
    ]),
    page("/payments", "payments.html", &[("payments", PAYMENTS)]),
    page("/payments/{id}", "payment.html", &[
        ("payment", "/payment-intents/{path.id}"),
        ("versions", "/plugins?id={payment.plugin.id}&limit=100"),
    ]),
    page("/refunds", "refunds.html", &[("refunds", list!("/refunds", "&livemode={livemode}&status={query.status}"))]),
    page("/movements", "movements.html", &[("movements", MOVEMENTS)]),
    page("/reviews", "reviews.html", &[("reviews", list!("/reviews", "&livemode={livemode}&status={query.status|open}"))]),
    page("/gateways", "gateways.html", &[
        ("accounts", "/tenants/{tenant.id}/gateways?livemode={livemode}&cursor={query.cursor}"),
        ("plugins", "/plugins?limit=100"),
    ]),
    page("/tenants/{tenant_id}/gateways/new/{plugin}/{version}", "gateway_new.html", &[
        ("plugin", "/plugins/{path.plugin}/versions/{path.version}"),
        ("versions", "/plugins?id={path.plugin}&limit=100"),
    ]),
    page("/tenants/{tenant_id}/gateways/{id}", "gateway.html", &[
        ("account", "/tenants/{tenant.id}/gateways/{path.id}"),
        ("plugin", "/plugins/{account.plugin}/versions/{account.version}"),
        ("versions", "/plugins?id={account.plugin}&limit=100"),
        ("calls", "/gateway-calls?account_id={account.id}&limit=10"),
    ]),
    page("/gateway-calls/{id}", "gateway_call.html", &[("record", "/gateway-calls/{path.id}")]),
    page("/inbound-webhooks", "inbound.html", &[("events", list!("/inbound-webhooks", "&livemode={livemode}&status={query.status}"))]),
    page("/plugins", "plugins.html", &[("plugins", "/plugins?limit=100&cursor={query.cursor}")]),
    page("/plugins/{id}", "plugin.html", &[
        ("versions", "/plugins?id={path.id}&limit=100"),
        ("rollouts", "/plugins/{path.id}/rollouts"),
        ("accounts", "/gateway-accounts?plugin={path.id}&cursor={query.cursor}"),
    ]),
    page("/webhooks", "webhooks.html", &[
        ("endpoints", "/tenants/{tenant.id}/webhooks?livemode={livemode}&cursor={query.cursor}"),
    ]),
    page("/tenants/{tenant_id}/webhooks/{id}", "webhook.html", &[
        ("endpoint", "/tenants/{tenant.id}/webhooks/{path.id}"),
        ("deliveries", list!("/webhook-deliveries", "&webhook_id={path.id}&status={query.status}")),
    ]),
    page("/deliveries", "deliveries.html", &[
        ("deliveries", list!("/webhook-deliveries", "&livemode={livemode}&status={query.status}")),
    ]),
    page("/deliveries/{id}", "delivery.html", &[("delivery", "/webhook-deliveries/{path.id}")]),
    page("/keys", "keys.html", &[("keys", "/tenants/{tenant.id}/api-keys?livemode={livemode}&cursor={query.cursor}")]),
    page("/tokens", "tokens.html", &[("tokens", "/tokens?tenant_id={one_of_many}&cursor={query.cursor}&limit={query.limit}")]),
    page("/tenants", "tenants.html", &[("listed", "/tenants?cursor={query.cursor}")]),
    page("/tenants/{tenant_id}", "tenant.html", &[]),
    page("/audit", "audit.html", &[
        ("events", "/audit-events?tenant_id={one_of_many}&cursor={query.cursor}&limit={query.limit}&action={query.action}&target={query.target}"),
    ]),
];

pub fn routes() -> Router<Backoffice> {
    PAGES.iter().fold(Router::new(), |router, page| {
        let handler = move |office, session, path, uri| show(page, office, session, path, uri);
        router.route(page.path, get(handler))
    })
}

async fn show(
    page: &'static Page,
    State(office): State<Backoffice>,
    session: Session,
    PathId(path): PathId<BTreeMap<String, String>>,
    uri: Uri,
) -> ApiResult<Response> {
    let mut context = view::context(&office, &session, &uri).await?;
    context["path"] = json!(path);
    let loaded = load(page, &office, &session, &mut context).await;
    view::pass_on(&mut context);
    Ok(match loaded {
        Ok(template) => render::page(template, &context),
        Err(error) => render::failure("error.html", context, error),
    })
}

/// Adds the page's reads to `context`, and gives the template to show.
async fn load(page: &Page, office: &Backoffice, session: &Session, context: &mut Value) -> Result<&'static str> {
    view::choose(office, session, context).await?;
    if context["path"]["tenant_id"].is_string() {
        context["tenant"] = office.api.read(&session.operator, "/tenants/{path.tenant_id}", context).await?;
    }
    for (name, address) in page.reads {
        if address.starts_with("/tenants/{tenant.id}") && context["tenant"].is_null() {
            return Ok("choose_tenant.html");
        }
        context[name] = match office.api.read(&session.operator, address, context).await {
            // A part that is for the platform alone is left out of a tenant's page.
            Err(error) if error.kind == ErrorKind::Forbidden => continue,
            read => read?,
        };
        view::follow(office, session, context, name).await?;
    }
    Ok(page.template)
}
