use apipay_plugin_sdk::Advice::{BuyerAction, Elsewhere, Later, Never};

use super::*;

#[test]
fn each_status_detail_has_its_advice() {
    for (advice, details) in [
        (Never, "*high_risk *blacklist *max_attempts *duplicated_payment rejected_by_regulations rejected_high_risk"),
        (BuyerAction, "*bad_filled_date *call_for_authorize *card_disabled *3ds_challenge *3ds_mandatory"),
        (Later, "*insufficient_amount *other_reason rejected_by_bank *unheard_of"),
        (Elsewhere, "*card_error bank_error *card_type_not_allowed *invalid_installments"),
    ] {
        for detail in details.replace('*', "cc_rejected_").split(' ') {
            let seller = Seller::new(1000, "CLP");
            let mut rejection = seller.approval();
            (rejection["status"], rejection["status_detail"]) = (json!("rejected"), json!(detail));
            seller.host.answer(201, rejection);
            let seen = seller.pay().expect("a decline is an observation");
            let Progress::Failed(failure) = seen.progress else { panic!("not failed: {seen:?}") };
            assert_eq!(failure.advice, Some(advice), "{detail}");
            assert_eq!(seen.charges[0].failure, Some(failure));
        }
    }
}
