use apipay_plugin_sdk::GatewayError;
use apipay_plugin_sdk::testing::{NOW, params};
use apipay_plugin_sdk::time::MINUTE;

use crate::*;

fn bearers(bank: &Bank) -> Vec<String> {
    bank.calls().iter().filter_map(|call| Some(call.header("authorization")?.to_owned())).collect()
}

#[test]
fn efi_takes_basic_and_json() {
    let bank = Bank::named("efi");
    Pix::check_credentials(&bank.account).unwrap();
    let [request] = &bank.host.requests()[..] else { panic!() };
    assert_eq!(request.url, "https://pix-h.api.efipay.com.br/oauth/token");
    assert_eq!(request.header("authorization"), Some("Basic aWQ6czMmY3JldA=="));
    assert_eq!(request.json(), json!({"grant_type": "client_credentials"}));
}

#[test]
fn inter_takes_a_form_with_the_scopes() {
    let bank = Bank::named("inter");
    Pix::check_credentials(&Account { livemode: true, ..bank.account.clone() }).unwrap();
    let [request] = &bank.host.requests()[..] else { panic!() };
    assert_eq!(request.url, "https://cdpj.partners.bancointer.com.br/oauth/v2/token");
    let scope = "cob.write cob.read pix.write pix.read";
    let form =
        [("client_id", "id"), ("grant_type", "client_credentials"), ("scope", scope), ("client_secret", "s3&cret")];
    assert_eq!(request.form(), params(&form));
}

#[test]
fn a_token_is_kept_until_a_minute_before_it_expires() {
    let bank = Bank::named("efi");
    let payment = bank.shown();
    bank.host.answer(200, cob("ATIVA", &[])).set_now(NOW + 59 * MINUTE - 1);
    bank.fetch(&payment).unwrap();
    bank.token("second").answer(200, cob("ATIVA", &[])).set_now(NOW + 59 * MINUTE + 1);
    bank.fetch(&payment).unwrap();
    assert_eq!(bearers(&bank), ["Bearer first", "Bearer first", "Bearer second"]);
}

#[test]
fn a_refused_token_is_renewed_once() {
    let bank = Bank::named("efi");
    let payment = bank.shown();
    bank.host.answer(401, "");
    bank.token("second").answer(401, json!({"error": "invalid_token"}));
    assert!(matches!(bank.fetch(&payment), Err(GatewayError::Rejected(_))));
    assert_eq!(bearers(&bank), ["Bearer first", "Bearer first", "Bearer second"]);
}

#[test]
fn refused_credentials_end_a_call_before_anything_is_written() {
    let bank = Bank::with(&[]);
    bank.host.answer(401, json!({"error": "invalid_client", "error_description": "Inactive"}));
    assert_eq!(bank.open(), Err(GatewayError::rejected_with_code("Inactive", "invalid_client")));
    assert_eq!(bank.host.requests().len(), 1);
}

#[test]
fn the_check_names_the_scopes_that_are_missing() {
    let bank = Bank::with(&[]);
    bank.host.answer(200, json!({"access_token": "t", "scope": "cob.read cob.write payloadlocation.read"}));
    let error = Pix::check_credentials(&bank.account).unwrap_err();
    assert_eq!(error.message(), "the application at the bank lacks these scopes: pix.write, pix.read");
}
