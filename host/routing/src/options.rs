//! Fills in the options that only a gateway knows, such as its banks.

use std::{sync::Arc, time::Duration};

use apipay_domain::payment::{Order, methods_of};
use apipay_gateway::{Field, FieldKind, Method};
use tokio::time::{Instant, timeout_at};

use crate::{Routing, candidates::Candidates, fit};

/// One gateway's silence must not hold up a page that offers others. Its answer still fills the cache when it comes.
const WAIT: Duration = Duration::from_secs(3);

/// Whose options are needed.
#[derive(Clone, Copy)]
pub enum OptionsFor<'a> {
    /// All that a buyer may be shown.
    Showing,
    /// Those that values are checked against: of this method, or of any.
    Checking(Option<&'a str>),
}

impl OptionsFor<'_> {
    fn includes(self, method: &Method, field: &Field) -> bool {
        field.asks_for_options()
            && match self {
                Self::Showing => true,
                Self::Checking(only) => field.kind == FieldKind::Select && only.is_none_or(|id| id == method.id),
            }
    }
}

impl Candidates {
    /// Whether [`Routing::fetch_options`] could have anything to do, whatever the order.
    pub fn lacks_options(&self, purpose: OptionsFor<'_>) -> bool {
        let mut methods = self.all.iter().flat_map(|each| &each.capabilities).flat_map(|able| methods_of(able));
        methods.any(|method| method.fields.iter().any(|field| purpose.includes(method, field)))
    }
}

impl Routing {
    /// For the methods that fit `order`. A list that cannot be had stays empty. Not to be called with a transaction open.
    pub async fn fetch_options(&self, candidates: &mut Candidates, order: &Order, purpose: OptionsFor<'_>) {
        let mut asked = Vec::new();
        for (place, candidate) in candidates.all.iter().enumerate().filter(|(_, each)| each.account.enabled) {
            let fits = |id: &str| order.may_be_paid_by(id) && fit::by_any_way(candidate, order, Some(id)).is_ok();
            let methods = candidate.capabilities.iter().flat_map(|able| able.methods.iter().enumerate());
            for (m, method) in methods {
                let fields = method.fields.iter().enumerate();
                for (f, field) in fields.filter(|(_, field)| purpose.includes(method, field) && fits(&method.id)) {
                    let (gateways, account, plugin) =
                        (self.gateways.clone(), candidate.account.clone(), candidate.plugin.clone());
                    let (id, name) = (method.id.clone(), field.name.clone());
                    let fetch = async move { gateways.options(account.scope, account.id, &plugin, &id, &name).await };
                    asked.push((place, m, f, tokio::spawn(fetch)));
                }
            }
        }
        let deadline = Instant::now() + WAIT;
        for (place, m, f, fetch) in asked {
            if let (Ok(Ok(Ok(options))), Ok(able)) =
                (timeout_at(deadline, fetch).await, &mut candidates.all[place].capabilities)
            {
                Arc::make_mut(able).methods[m].fields[f].options = Arc::unwrap_or_clone(options);
            }
        }
    }
}
