//! How this crate's modules build statements. Name tables in full (`apipay.events`): behind PgBouncer there is no
//! session to hold a search path.

pub(crate) use sqlx::{query, query_as, query_as_with, query_scalar};
