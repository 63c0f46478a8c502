//! How payments, gateways and webhook deliveries have done over recent days, in UTC.

use std::{cmp::Reverse, collections::BTreeSet};

use apipay_domain::{TenantId, now};
use apipay_store::{DailyDeliveries, DailyVolume, GatewayTotals, Period};
use chrono::{Days, NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{Error, Hub, Operator, Result};

const DEFAULT_DAYS: u16 = 14;
const MAX_DAYS: u16 = 90;

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct StatisticsIn {
    /// Only this tenant's.
    #[param(value_type = Option<String>)]
    pub tenant_id: Option<TenantId>,
    /// Live data in place of test data.
    pub livemode: Option<bool>,
    /// How many days, today included.
    #[param(minimum = 1, maximum = 90, default = 14)]
    pub days: Option<u16>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct StatisticsOut {
    #[schema(example = "statistics")]
    pub object: &'static str,
    /// Oldest first. Each daily series has one number for each.
    pub days: Vec<NaiveDate>,
    /// The currency with the most charges first.
    pub volume: Vec<VolumeOut>,
    pub gateways: Vec<GatewayStatisticsOut>,
    pub deliveries: DeliveryStatisticsOut,
    pub open_reviews: i64,
    /// Refunds that are pending now, however old.
    pub pending_refunds: i64,
    /// Refunds that failed in these days.
    pub failed_refunds: i64,
}

/// The sums of `/admin/v1/movements`, by the day on which the money moved. Only `surplus_minor` has surplus in it.
#[derive(Debug, Serialize, ToSchema)]
pub struct VolumeOut {
    pub currency: String,
    pub charges: i64,
    pub captured_minor: Vec<i64>,
    /// A refund that fails after it succeeded is taken off on the day it fails, so a day can be negative.
    pub refunded_minor: Vec<i64>,
    /// Chargebacks, on the day they were lost. One that is won after all is taken off on that day.
    pub charged_back_minor: Vec<i64>,
    /// Captured, less refunded and charged back.
    pub net_minor: Vec<i64>,
    /// Money that no intent asked for, less what went back of it.
    pub surplus_minor: Vec<i64>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct GatewayStatisticsOut {
    pub gateway_id: String,
    /// Payments that were paid or are on hold. Abandoned ones count as neither approved nor failed.
    pub approved: i64,
    pub failed: i64,
    /// Of the newest 10,000 calls.
    pub median_ms: Option<i32>,
    pub p95_ms: Option<i32>,
}

/// Deliveries by the day on which they began, and their status now.
#[derive(Debug, Serialize, ToSchema)]
pub struct DeliveryStatisticsOut {
    pub delivered: Vec<i64>,
    pub waiting: Vec<i64>,
    pub failed: Vec<i64>,
}

pub async fn get(hub: &Hub, operator: &Operator, input: &StatisticsIn) -> Result<StatisticsOut> {
    let count = input.days.unwrap_or(DEFAULT_DAYS);
    if !(1..=MAX_DAYS).contains(&count) {
        return Err(Error::invalid("days", format!("must be from 1 to {MAX_DAYS}")));
    }
    let first = now().date_naive() - Days::new((count - 1).into());
    let days: Vec<_> = first.iter_days().take(count.into()).collect();
    let period = Period {
        tenant_id: operator.tenant_filter(input.tenant_id)?,
        livemode: input.livemode.unwrap_or(false),
        since: first.and_time(NaiveTime::MIN).and_utc(),
    };
    let mut tx = hub.store.report().await?;
    let (pending_refunds, failed_refunds) = tx.count_unmade_refunds(&period).await?;
    Ok(StatisticsOut {
        object: "statistics",
        volume: volume(&days, &tx.daily_volume(&period).await?),
        gateways: tx.gateway_totals(&period).await?.into_iter().map(Into::into).collect(),
        deliveries: deliveries(&days, &tx.daily_deliveries(&period).await?),
        open_reviews: tx.count_open_reviews(&period).await?,
        pending_refunds,
        failed_refunds,
        days,
    })
}

fn volume(days: &[NaiveDate], rows: &[DailyVolume]) -> Vec<VolumeOut> {
    let of_currency = |currency: &String| {
        let own = rows.iter().filter(|row| row.currency == *currency);
        let of = |sum: fn(&DailyVolume) -> i64| series(days, own.clone().map(|row| (row.day, sum(row))));
        VolumeOut {
            currency: currency.clone(),
            charges: own.clone().map(|row| row.charges).sum(),
            captured_minor: of(|day| day.captured),
            refunded_minor: of(|day| day.refunded),
            charged_back_minor: of(|day| day.charged_back),
            net_minor: of(|day| day.captured - day.refunded - day.charged_back),
            surplus_minor: of(|day| day.surplus),
        }
    };
    let currencies: BTreeSet<_> = rows.iter().map(|row| &row.currency).collect();
    let mut volume: Vec<_> = currencies.into_iter().map(of_currency).collect();
    volume.sort_by_key(|currency| Reverse(currency.charges));
    volume
}

fn deliveries(days: &[NaiveDate], rows: &[DailyDeliveries]) -> DeliveryStatisticsOut {
    let of = |count: fn(&DailyDeliveries) -> i64| series(days, rows.iter().map(|row| (row.day, count(row))));
    DeliveryStatisticsOut { delivered: of(|d| d.delivered), waiting: of(|d| d.waiting), failed: of(|d| d.failed) }
}

/// A number for every day, zero where there is none.
fn series(days: &[NaiveDate], known: impl Iterator<Item = (NaiveDate, i64)>) -> Vec<i64> {
    let known: std::collections::HashMap<_, _> = known.collect();
    days.iter().map(|day| known.get(day).copied().unwrap_or(0)).collect()
}

impl From<GatewayTotals> for GatewayStatisticsOut {
    fn from(GatewayTotals { gateway_id, succeeded, failed, median_ms, p95_ms }: GatewayTotals) -> Self {
        Self { gateway_id, approved: succeeded, failed, median_ms, p95_ms }
    }
}
