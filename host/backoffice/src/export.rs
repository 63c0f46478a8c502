//! Lists as CSV, streamed a page at a time.

use apipay_http::ApiResult;
use apipay_service::{Error, ErrorKind, Operator, Result};
use axum::{
    Router,
    body::Body,
    extract::State,
    http::{Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use futures_util::stream;
use serde_json::Value;
use tracing::{Instrument, Span};

use crate::{
    Backoffice,
    session::Session,
    sheets::{SHEETS, Sheet},
    view,
};

/// Tells Excel that a file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A busy hub turns a page away, which need not cost the whole file.
const TRIES_PER_PAGE: u32 = 3;

pub fn routes() -> Router<Backoffice> {
    SHEETS.iter().fold(Router::new(), |router, sheet| {
        let handler = move |office, session, uri| download(sheet, office, session, uri);
        router.route(&format!("/{}.csv", sheet.name), get(handler))
    })
}

async fn download(
    sheet: &'static Sheet,
    State(office): State<Backoffice>,
    session: Session,
    uri: Uri,
) -> ApiResult<Response> {
    let mut values = view::context(&office, &session, &uri).await?;
    view::choose(&office, &session, &mut values).await?;
    values["query"]["limit"] = 100.into();
    values["query"]["cursor"] = Value::Null;
    let mut reader = Reader { sheet, office, operator: session.operator, values, rows: 0, has_more: true };

    // A bad filter shows on the first page, while it can still be a status.
    let headings = lines([sheet.columns.iter().map(|name| name.replace('.', "_")).collect()])?;
    let first = [BYTE_ORDER_MARK.into(), headings, reader.next_page().await?].concat();
    let transfer = Transfer { reader, first: Some(first), failure: None, ended: false, span: Span::current() };
    let chunks = stream::unfold(transfer, |mut transfer| async move {
        let span = transfer.span.clone();
        let chunk = transfer.next_chunk().instrument(span).await?;
        Some((chunk, transfer))
    });
    let about = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}.csv\"", sheet.name)),
    ];
    Ok((about, Body::from_stream(chunks)).into_response())
}

struct Reader {
    sheet: &'static Sheet,
    office: Backoffice,
    operator: Operator,
    values: Value,
    rows: usize,
    has_more: bool,
}

impl Reader {
    async fn next_page(&mut self) -> Result<Vec<u8>> {
        let mut tries = 1;
        let mut page = loop {
            match self.read().await {
                Err(error) if error.kind == ErrorKind::ServiceUnavailable && tries < TRIES_PER_PAGE => {
                    tokio::time::sleep(error.retry_after.unwrap_or_default()).await;
                    tries += 1;
                }
                page => break page?,
            }
        };
        let items: Vec<Value> = serde_json::from_value(page["data"].take()).map_err(Error::internal)?;
        self.rows += items.len();
        self.has_more = page["next_cursor"].is_string();
        self.values["query"]["cursor"] = page["next_cursor"].take();
        lines(items.into_iter().map(|item| self.sheet.row(item)))
    }

    async fn read(&self) -> Result<Value> {
        let _turn = self.office.export_turn.lock().await;
        self.office.api.read(&self.operator, self.sheet.list, &self.values).await
    }
}

/// A file whose 200 has been sent, so that a failure has to be told in other ways.
struct Transfer {
    reader: Reader,
    first: Option<Vec<u8>>,
    failure: Option<Error>,
    /// How it ended has been logged.
    ended: bool,
    span: Span,
}

impl Transfer {
    /// A failure breaks the connection, which a client reports. A proxy may hide that, so the last line says it too.
    async fn next_chunk(&mut self) -> Option<Result<Vec<u8>>> {
        if let Some(first) = self.first.take() {
            return Some(Ok(first));
        }
        if let Some(error) = self.failure.take() {
            // Lets the server write that line out, which it would drop with the connection.
            tokio::task::yield_now().await;
            return Some(Err(error));
        }
        let (export, rows) = (self.reader.sheet.name, self.reader.rows);
        if self.ended {
            return None;
        }
        if !self.reader.has_more {
            self.ended = true;
            tracing::info!(export, rows, "export finished");
            return None;
        }
        Some(self.reader.next_page().await.or_else(|error| {
            tracing::error!(export, rows, %error, "export failed");
            (self.failure, self.ended) = (Some(error), true);
            lines([vec![format!(
                "INCOMPLETE: the export failed after {rows} rows. Discard this file and export again."
            )]])
        }))
    }
}

impl Drop for Transfer {
    fn drop(&mut self) {
        if !self.ended {
            let (export, rows) = (self.reader.sheet.name, self.reader.rows);
            tracing::warn!(parent: &self.span, export, rows, "export interrupted: the connection closed");
        }
    }
}

fn lines(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row)).map_err(Error::internal)?;
    writer.into_inner().map_err(|error| Error::internal(error.into_error()))
}
