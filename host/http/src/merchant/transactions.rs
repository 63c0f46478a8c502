//! Transactions.

use apipay_api_types::payments::{LedgerQuery, TransactionOut};
use apipay_payments::read;
use apipay_types::TransactionId;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list)).routes(routes!(get))
}

/// List transactions
///
/// Every charge, refund and chargeback, rejected ones included.
#[utoipa::path(get, path = "/v1/transactions", operation_id = "list_transactions", tag = "Transactions",
    params(PageIn, LedgerQuery),
    responses((status = 200, description = "Transactions, newest first.", body = List<TransactionOut>)))]
async fn list(
    Merchant(app, scope): Merchant,
    Listing(page, query): Listing<LedgerQuery>,
) -> JsonResult<List<TransactionOut>> {
    Ok(Json(read::list_transactions(&app.payments, scope, &query, page).await?))
}

/// Get a transaction
///
/// Its `events` are its history, with the gateway's own status for each step.
#[utoipa::path(get, path = "/v1/transactions/{id}", operation_id = "get_transaction", tag = "Transactions",
    responses((status = 200, description = "The transaction.", body = TransactionOut)))]
async fn get(Merchant(app, scope): Merchant, PathId(id): PathId<TransactionId>) -> JsonResult<TransactionOut> {
    Ok(Json(read::get_transaction(&app.payments, scope, id).await?))
}
