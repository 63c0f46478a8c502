//! The list of payments as CSV, streamed a page at a time.

use apipay_http::{ApiResult, pages::major_units};
use apipay_service::{Error, Result};
use axum::{
    body::Body,
    extract::State,
    http::{Uri, header},
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use serde_json::Value;

use crate::{Backoffice, api::text, pages, session::Session, view};

/// Paths in a payment. `amount` is the one in major units.
const COLUMNS: [&str; 19] = [
    "id",
    "created_at",
    "tenant_id",
    "livemode",
    "status",
    "amount",
    "currency",
    "amount_minor",
    "amount_captured_minor",
    "amount_refunded_minor",
    "gateway_id",
    "gateway_reference",
    "reference",
    "description",
    "customer_ref",
    "email",
    "card.brand",
    "card.last4",
    "failure.code",
];

pub async fn payments(State(office): State<Backoffice>, session: Session, uri: Uri) -> ApiResult<Response> {
    let mut values = view::context(&office, &session, &uri).await?;
    view::choose(&office, &session, &mut values).await?;
    values["query"]["limit"] = 100.into();
    values["query"]["cursor"] = Value::Null;
    let mut pages = Box::pin(stream::try_unfold(Some(values), move |values| {
        let (api, operator) = (office.api.clone(), session.operator.clone());
        async move {
            let Some(mut values) = values else { return Ok::<_, Error>(None) };
            let page = api.read(&operator, pages::PAYMENTS, &values).await?;
            values["query"]["cursor"] = page["next_cursor"].clone();
            let rows = lines(page["data"].as_array().into_iter().flatten().map(row))?;
            Ok(Some((rows, page["next_cursor"].is_string().then_some(values))))
        }
    }));
    // A bad filter shows on the first page, while it can still be a status. The mark tells Excel that this is UTF-8.
    let first = pages.next().await.transpose()?.unwrap_or_default();
    let head = ["\u{feff}".into(), lines([COLUMNS.map(|name| name.replace('.', "_"))])?, first].concat();
    let about = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"payments.csv\""),
    ];
    Ok((about, Body::from_stream(stream::iter([Ok(head)]).chain(pages.fuse()))).into_response())
}

fn row(payment: &Value) -> [String; COLUMNS.len()] {
    COLUMNS.map(|column| match column {
        "amount" => major_units(payment["amount_minor"].as_u64().unwrap_or_default(), &text(payment, "currency")),
        _ => inert(text(payment, column)),
    })
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One that splits at
/// semicolons, as Excel does in much of the world, can find such a start in the middle of our cell.
fn inert(cell: String) -> String {
    let defuse = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@']) { format!("'{part}") } else { part.to_owned() }
    };
    cell.split_inclusive([';', '\t', '\r', '\n']).map(defuse).collect()
}

fn lines(rows: impl IntoIterator<Item = [String; COLUMNS.len()]>) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row)).map_err(Error::internal)?;
    writer.into_inner().map_err(|error| Error::internal(error.into_error()))
}
