//! Refuses a query parameter that its route does not document, whether or not the handler reads the query.

use std::{collections::HashMap, sync::Arc};

use apipay_api_types::Error;
use axum::{
    extract::{MatchedPath, Request, State},
    http::Method,
    middleware::{self, Next},
    response::Response,
};
use serde_json::{Value, json};
use utoipa::openapi::OpenApi;

use super::query_pairs;
use crate::{ApiResult, app::Routes};

/// The operations whose query is a gateway's to choose.
const OPEN: [&str; 4] =
    ["confirm_payment_intent", "confirm_inscription", "receive_account_event", "receive_plugin_event"];

pub fn with_known_queries(routes: Routes) -> Routes {
    let known = KnownQuery::of(routes.get_openapi());
    routes.route_layer(middleware::from_fn_with_state(known, refuse_others))
}

/// The names that each route takes, by its method in lower case and its path.
struct KnownQuery(HashMap<(String, String), Vec<String>>);

impl KnownQuery {
    fn of(routes: &OpenApi) -> Arc<Self> {
        let mut known = HashMap::new();
        for (path, item) in json!(routes)["paths"].as_object().into_iter().flatten() {
            for (method, operation) in item.as_object().into_iter().flatten() {
                if !OPEN.iter().any(|open| operation["operationId"] == *open) {
                    known.insert((method.clone(), path.clone()), names_in_query(operation));
                }
            }
        }
        Arc::new(Self(known))
    }

    fn for_request(&self, request: &Request) -> Option<&[String]> {
        let method = if request.method() == Method::HEAD { "get" } else { request.method().as_str() };
        let path = request.extensions().get::<MatchedPath>()?.as_str();
        self.0.get(&(method.to_ascii_lowercase(), path.to_owned())).map(Vec::as_slice)
    }
}

fn names_in_query(operation: &Value) -> Vec<String> {
    let parameters = operation["parameters"].as_array().into_iter().flatten();
    parameters.filter(|each| each["in"] == "query").filter_map(|each| each["name"].as_str()).map(String::from).collect()
}

async fn refuse_others(State(known): State<Arc<KnownQuery>>, request: Request, next: Next) -> ApiResult<Response> {
    if request.uri().query().is_some()
        && let Some(names) = known.for_request(&request)
        && let Some(unknown) = query_pairs(request.uri())?.into_keys().find(|name| !names.contains(name))
    {
        let message = match names {
            [] if request.method().is_safe() => "is not known; this route takes no query".to_owned(),
            [] => "is not taken in the query; this route's fields, if it has any, go in the JSON body".to_owned(),
            _ => format!("is not known; this route takes `{}`", names.join("`, `")),
        };
        return Err(Error::invalid(format!("{unknown:.200}"), message).into());
    }
    Ok(next.run(request).await)
}
