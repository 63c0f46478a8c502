//! Statistics.

use apipay_api_types::reports::{StatisticsIn, StatisticsOut};
use apipay_reports::statistics;

use crate::prelude::*;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(get_statistics))
}

/// Get statistics
///
/// Volume by currency, approvals and latency by gateway, and the health of webhook deliveries, by UTC day.
#[utoipa::path(get, path = "/admin/v1/statistics", tag = "Statistics", params(StatisticsIn),
    responses((status = 200, description = "The totals.", body = StatisticsOut)))]
async fn get_statistics(
    Admin(app, operator): Admin,
    StrictQuery(input): StrictQuery<StatisticsIn>,
) -> JsonResult<StatisticsOut> {
    Ok(Json(statistics::get(&app.reports, &operator, &input).await?))
}
