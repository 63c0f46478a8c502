use apipay_plugin_sdk::*;
use serde_json::{Value, json};

use crate::Seller;

/// The `payer.identification` that a card payment sends.
fn sent(currency: &str, tax_id: &str) -> Result<Value> {
    let mut seller = Seller::new(1000, currency);
    seller.payment.payer.tax_id = Some(tax_id.to_owned());
    seller.host.answer(201, seller.approval());
    seller.pay()?;
    Ok(seller.last_body()["payer"]["identification"].take())
}

#[test]
fn the_kind_of_a_tax_id_follows_its_number() {
    for (currency, written, kind, number) in [
        ("ARS", "12.345.678", "DNI", "12345678"),
        ("ARS", "30-71234567-1", "CUIT", "30712345671"),
        ("BRL", "123.456.789-09", "CPF", "12345678909"),
        ("BRL", "11.222.333/0001-81", "CNPJ", "11222333000181"),
        ("BRL", "12.abc.345/01de-35", "CNPJ", "12ABC34501DE35"),
        ("CLP", "12.345.678-5", "RUT", "123456785"),
        ("CLP", "10.000.013-k", "RUT", "10000013K"),
        ("COP", "1.020.304.050", "CC", "1020304050"),
        ("COP", "900.123.456-8", "NIT", "9001234568"),
        ("MXN", "muño800101ab1", "RFC", "MUÑO800101AB1"),
        ("MXN", "A&B-010203-XY9", "RFC", "A&B010203XY9"),
        ("MXN", "GOMC800101HDFRRR09", "CURP", "GOMC800101HDFRRR09"),
        ("PEN", "12345678", "DNI", "12345678"),
        ("PEN", "001234567", "CE", "001234567"),
        ("PEN", "20123456786", "RUC", "20123456786"),
        ("UYU", "1.234.567-2", "CI", "12345672"),
        ("UYU", "211234560019", "Otro", "211234560019"),
    ] {
        assert_eq!(sent(currency, written), Ok(json!({"type": kind, "number": number})), "{written}");
    }
}

#[test]
fn what_is_no_tax_id_of_the_country_is_refused() {
    for (currency, written) in [
        ("CLP", "hola"),
        ("CLP", "12.345.678-9"),
        ("BRL", "123.456.789-00"),
        ("BRL", "12345678"),
        ("MXN", "123456789012"),
    ] {
        let refusal = sent(currency, written).unwrap_err();
        assert!(matches!(&refusal, GatewayError::Rejected(it) if it.message.starts_with("payer.tax_id")), "{written}");
    }
}
