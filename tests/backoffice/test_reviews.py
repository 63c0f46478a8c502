"""The page on which a person answers a review."""

from playwright.sync_api import expect

from backoffice.office import fill
from payments.sandbox import post_event


def test_a_review_says_what_to_look_for_has_no_default_answer_and_takes_the_true_amount(tenant, open_office):
    intent = tenant.pay(None, amount_minor=15990, currency="CLP", reference="ORD-1042", email="ana@example.com")
    assert post_event(tenant, intent, "payment.approved", amount_minor=1599000).is_success
    office = open_office()
    card = office.visit(f"/reviews?tenant={tenant.id}").locator(".card")
    for fact in ("ORD-1042", "ana@example.com", "sandbox"):
        expect(card.locator("dl")).to_contain_text(fact)
    expect(card.locator("dl data")).to_have_attribute("value", "15990")

    form = fill(office.open("Resolve"), {"Note": "It was paid"})
    form.get_by_role("button", name="Resolve").click()

    expect(form.locator("select:invalid")).to_be_visible()
    assert [review["status"] for review in tenant.admin.all("/admin/v1/reviews", tenant_id=tenant.id)] == ["open"]

    fill(form, {"The gateway's records": "succeeded", "The charge's true amount": "15990"})
    office.press("Resolve", "Review resolved", form)

    assert tenant.reload(intent)["amount_captured_minor"] == 15990
