"""What a payment's page shows of its method, its order and its cash."""

from playwright.sync_api import expect

from backoffice.office import fill
from payments.sandbox import post_event

ORDER = {
    "currency": "MXN",
    "items": [{"name": "Café de <b>Chiapas</b>", "quantity": 2, "unit_amount_minor": 500, "sku": "C-500"}],
    "shipping": {"name": "Ana", "line1": "Reforma 222", "city": "Ciudad de México", "country": "MX"},
    "buyer_ip": "192.0.2.1",
}


def test_a_voucher_is_shown_with_its_order_and_cash_that_cannot_go_back_says_so(tenant, open_office):
    intent = tenant.intent(method="oxxo", confirm=True, **ORDER)
    office, path = open_office(), f"/payments/{intent['id']}?tenant={tenant.id}"
    page = office.visit(path)
    for text in (
        intent["instructions"]["code"],
        "Pay at",
        "Café de <b>Chiapas</b>",
        "Reforma 222, Ciudad de México, MX",
    ):
        expect(page).to_contain_text(text)
    expect(page.locator(".across")).to_contain_text("OXXO")

    assert post_event(tenant, intent, "payment.approved", fee_minor=39).is_success
    assert post_event(tenant, intent, "payment.approved", charge="oxxo_again").is_success
    page = office.visit(path)
    expect(page.get_by_text("To refund it, pay the buyer by other means")).to_be_visible()
    expect(page.get_by_role("button", name="Refund")).to_have_count(0)
    expect(page.locator("small", has_text="Fee").locator("data")).to_have_attribute("value", "0.39")

    office.follow("Resolve it under Reviews.")
    form = fill(office.open("Resolve"), {"What was done": "succeeded"})
    office.press("Resolve", "Review resolved", form)
    [review] = tenant.admin.all("/admin/v1/reviews", tenant_id=tenant.id)
    assert (review["reason"], review["outcome"]) == ("surplus_not_refundable", "succeeded")
