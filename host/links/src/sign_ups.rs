//! A buyer who subscribes to a plan by its link.
//!
//! Nobody has proved the e-mail address that they type, so each becomes a new customer, whoever else has that address.

use std::time::Duration;

use apipay_api_types::{Error, ErrorKind, Result, check};
use apipay_billing::subscriptions::{self, Sale};
use apipay_customers::NewCustomer;
use apipay_db::{StoreError, TenantTx};
use apipay_gateway::Payer;
use apipay_payments::groups::{Group, Tally};
use apipay_types::{CustomerId, PaymentMethodId, SubscriptionId};
use sqlx::{query, query_as, query_scalar};
use uuid::Uuid;

use crate::{
    Link, Links, code,
    paying::Visitor,
    stored::closed,
    throttle::{SAMPLE, WINDOW},
};

const LIFETIME: Duration = Duration::from_secs(3_600);
const MAX_NAME: usize = 200;

pub struct SignUp {
    /// That of the subscription, once there is one.
    pub id: SubscriptionId,
    pub customer_id: CustomerId,
    /// Shows that a browser is the one that filled in the form.
    pub token: String,
    /// The link has counted it.
    counted: bool,
}

pub fn check(email: &str, name: &str) -> Result<()> {
    let name = check::text("name", name, MAX_NAME).and_then(|()| check::no_card_number("name", name));
    check::all((check::email("email", email), name)).map(drop)
}

/// Makes the customer, or gives the sign-up that the visitor has just made with the same details.
pub async fn begin(links: &Links, link: &Link, visitor: &Visitor, email: &str, name: &str) -> Result<SignUp> {
    check(email, name)?;
    let (scope, token) = (link.scope, code::hash(&[&visitor.visit, email, name]).simple().to_string());
    links.access.tenant(scope.tenant_id).await?.require_active()?;
    let mut tx = links.payments.store.tenant_to_lock(scope.tenant_id, link.id).await?;
    Group::lock(&mut tx, link.id.uuid()).await?;
    if let Some(counted) = find_in(&mut tx, link, &token).await?.filter(|earlier| earlier.counted) {
        return Ok(counted);
    }
    link.lock_open(&mut tx).await?;
    if let Some(earlier) = find_in(&mut tx, link, &token).await? {
        return Ok(earlier);
    }
    links.throttle.start(link.id, visitor.address, tally(&mut tx, link).await?)?;
    let payer = Payer { email: Some(email.to_owned()), name: Some(name.to_owned()), ..Payer::default() };
    let new = NewCustomer { payer, metadata: link.metadata.clone(), ..NewCustomer::default() };
    let (id, customer) = (SubscriptionId::new(), apipay_customers::insert(&mut tx, scope.livemode, new).await?);
    let insert = query!(
        "INSERT INTO apipay.sign_ups (id, tenant_id, livemode, link_id, token_hash, customer_id, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
        id.uuid(),
        scope.tenant_id.uuid(),
        scope.livemode,
        link.id.uuid(),
        code::hash(&[&token]),
        customer.id.uuid(),
        tx.now()
    );
    insert.execute(tx.conn()).await.map_err(StoreError::from)?;
    tx.commit().await?;
    Ok(SignUp { id, customer_id: customer.id, token, counted: false })
}

pub async fn find(links: &Links, link: &Link, token: &str) -> Result<SignUp> {
    let mut tx = links.payments.store.tenant(link.scope.tenant_id).await?;
    find_in(&mut tx, link, token).await?.ok_or_else(|| Error::not_found("sign-up"))
}

pub async fn is_sold(links: &Links, link: &Link, sign_up: &SignUp) -> Result<bool> {
    match subscriptions::get(&links.billing, link.scope, sign_up.id).await {
        Err(error) if error.kind == ErrorKind::NotFound => Ok(false),
        found => found.map(|_| true),
    }
}

/// Whether [`finish`] has surely sold nothing, and would not if it were repeated.
pub fn is_refusal(error: &Error) -> bool {
    error.status() < 500 && error.kind != ErrorKind::TooManyRequests
}

/// Counts it against the link's limit, and only then makes the subscription and its first charge. Safe to repeat.
pub async fn finish(
    links: &Links,
    link: &Link,
    sign_up: &SignUp,
    payment_method_id: Option<PaymentMethodId>,
) -> Result<()> {
    if is_sold(links, link, sign_up).await? {
        return Ok(());
    }
    let (scope, plan_id) = (link.scope, link.plan_id().ok_or_else(closed)?);
    let mut tx = links.payments.store.tenant_to_lock(scope.tenant_id, link.id).await?;
    let count = query_scalar!(
        "UPDATE apipay.sign_ups SET counted = true WHERE id = $1 AND NOT counted RETURNING id",
        sign_up.id.uuid()
    );
    if count.fetch_optional(tx.conn()).await.map_err(StoreError::from)?.is_some() {
        let group = link.lock_open(&mut tx).await?;
        Group { paid: group.paid.saturating_add(1), ..group }.save(&mut tx, scope).await?;
    }
    tx.commit().await?;
    let SignUp { id, customer_id, .. } = *sign_up;
    let sale = Sale { id, customer_id, plan_id, payment_method_id, payment_link_id: link.id };
    let sold = subscriptions::sell(&links.billing, scope, sale).await;
    if sold.as_ref().is_err_and(is_refusal) {
        give_place_back(links, link, sign_up).await?;
    }
    sold
}

async fn give_place_back(links: &Links, link: &Link, sign_up: &SignUp) -> Result<()> {
    let mut tx = links.payments.store.tenant_to_lock(link.scope.tenant_id, link.id).await?;
    let uncount = query_scalar!(
        "UPDATE apipay.sign_ups SET counted = false
         WHERE id = $1 AND counted AND NOT EXISTS (SELECT FROM apipay.subscriptions WHERE id = $1) RETURNING id",
        sign_up.id.uuid()
    );
    if uncount.fetch_optional(tx.conn()).await.map_err(StoreError::from)?.is_some() {
        Group::release(&mut tx, link.scope, link.id.uuid()).await?;
    }
    Ok(tx.commit().await?)
}

async fn find_in(tx: &mut TenantTx, link: &Link, token: &str) -> Result<Option<SignUp>, StoreError> {
    struct Row {
        id: Uuid,
        customer_id: Uuid,
        counted: bool,
    }
    let row = query_as!(
        Row,
        "SELECT id, customer_id, counted FROM apipay.sign_ups WHERE link_id = $1 AND created_at > $2 AND token_hash = $3",
        link.id.uuid(),
        tx.now() - LIFETIME,
        code::hash(&[token])
    );
    Ok(row.fetch_optional(tx.conn()).await?.map(|Row { id, customer_id, counted }| SignUp {
        id: id.into(),
        customer_id: customer_id.into(),
        token: token.to_owned(),
        counted,
    }))
}

/// A card that could not be saved counts as a decline.
async fn tally(tx: &mut TenantTx, link: &Link) -> Result<Tally, StoreError> {
    let tally = query_as!(
        Tally,
        r#"SELECT count(*) AS "begun!", count(*) FILTER (WHERE paid) AS "paid!", coalesce(sum(declines), 0)::bigint AS "declines!"
           FROM (SELECT counted AND EXISTS (SELECT FROM apipay.subscriptions
                                            WHERE id = s.id AND status IN ('TRIALING', 'ACTIVE')) AS paid,
                        (SELECT count(*) FROM apipay.inscriptions
                         WHERE customer_id = s.customer_id AND status = 'FAILED') AS declines
                 FROM apipay.sign_ups s WHERE link_id = $1 AND created_at > $2 ORDER BY created_at DESC LIMIT $3) newest"#,
        link.id.uuid(),
        tx.now() - WINDOW,
        SAMPLE
    );
    Ok(tally.fetch_one(tx.conn()).await?)
}
