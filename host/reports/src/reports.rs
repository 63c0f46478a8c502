use std::sync::Arc;

/// What the reports read from.
pub struct Reports {
    pub store: apipay_db::Store,
    pub access: Arc<apipay_access::Access>,
    pub registry: Arc<apipay_registry::Registry>,
    pub payments: Arc<apipay_payments::Payments>,
}
