//! The hosted page. It takes no call to open, and no call closes it.

use apipay_plugin_sdk::{Account, Observation, Payment, Redirect, Result, context, log, time};

use crate::observe::{self, State};
use crate::settings::{self, PUBLIC_KEY, WOMPI_PAGE};
use crate::{buyer, signature};

pub fn open(account: &Account, payment: &Payment) -> Result<Observation> {
    let url = settings::page_url(account)?;
    let expiry = time::format(payment.expires_at);
    let mut page = Redirect::get(url)
        .expires_at(payment.expires_at)
        .field("public-key", account.require(PUBLIC_KEY)?)
        .field("currency", &payment.amount.currency)
        .field("amount-in-cents", payment.amount.minor.to_string())
        .field("reference", &payment.order_id)
        .field("signature:integrity", signature::integrity(payment, &expiry)?)
        .field("expiration-time", expiry);
    if url == WOMPI_PAGE && is_loopback(&payment.return_url) {
        log::warn("Wompi's page refuses a loopback return URL, so the buyer will not be sent back");
    } else {
        page = page.field("redirect-url", &payment.return_url);
    }
    page.fields.extend(buyer_fields(payment));
    let state = State { page_closes_at: Some(payment.expires_at), ..State::default() };
    let progress = Observation::redirect(page).progress;
    Ok(Observation { progress, ..observe::payment(account, payment, &state, &[]) })
}

fn buyer_fields(payment: &Payment) -> impl Iterator<Item = (String, String)> {
    let payer = &payment.payer;
    let email = context::method().and_then(|chosen| chosen.field("email").map(str::to_owned));
    let phone = payer.phone.as_deref().and_then(buyer::national_number);
    let mut fields = vec![
        ("customer-data:email", email.or_else(|| payer.email.clone())),
        ("customer-data:full-name", payer.name.clone()),
        ("customer-data:phone-number-prefix", phone.as_ref().map(|_| "+57".to_owned())),
        ("customer-data:phone-number", phone.clone()),
    ];
    if let Some(address) = buyer::shipping(payer.phone.as_deref()) {
        fields.extend([
            ("shipping-address:address-line-1", Some(address.address_line_1)),
            ("shipping-address:address-line-2", address.address_line_2),
            ("shipping-address:country", Some(address.country)),
            ("shipping-address:region", Some(address.region)),
            ("shipping-address:city", Some(address.city)),
            ("shipping-address:phone-number", phone),
            ("shipping-address:name", address.name),
            ("shipping-address:postal-code", address.postal_code),
        ]);
    }
    fields.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)))
}

fn is_loopback(url: &str) -> bool {
    let authority = url.split(['/', '?', '#']).nth(2).unwrap_or_default();
    let host = authority.split(':').next().unwrap_or_default();
    let is_local_address = host.parse::<std::net::Ipv4Addr>().is_ok_and(|address| address.is_loopback());
    is_local_address || host.eq_ignore_ascii_case("localhost") || authority.starts_with("[::1]")
}
