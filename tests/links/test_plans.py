"""A plan's link, an invoice's page and the portal: who may see and do what."""

import re
import uuid

import pytest

from harness import Receiver, expect, problem
from harness.database import uuid_of
from harness.simulator import press
from harness.webhooks import Endpoint
from links.buyer import heading, new_link, reread, send, web
from stripe_gateway.shop import Shop, StripeAccount

ANA = {"email": "ana@example.com", "name": "Ana Souza"}
BY_CARD = {"gateway_id": "sandbox", "consent": "true"}


def new_plan(tenant, **fields):
    return tenant.api.create("/v1/plans", name="Gym", amount_minor=2500, currency="USD", interval="month", **fields)


def at_the_gateway(page):
    """The address that the hub's page passes the buyer on to."""
    return re.search(r'id="onward" href="([^"]*)"', page.text)[1].replace("&#x2f;", "/").replace("&amp;", "&")


def save_card(url, result="approved", **fields):
    return send(at_the_gateway(send(url, follow=True, **BY_CARD | fields)), follow=True, result=result)


def subscriptions(tenant):
    return tenant.api.all("/v1/subscriptions")[::-1]


def portal_of(tenant, subscription, **fields):
    return expect(tenant.api.post(f"/v1/customers/{subscription['customer_id']}/portal-sessions", fields), 201)["url"]


def test_nothing_is_sold_without_consent_or_a_saved_card(tenant):
    link, visit = new_link(tenant, plan_id=new_plan(tenant)["id"]), uuid.uuid4().hex
    for fields in (ANA | {"gateway_id": "sandbox"}, ANA | BY_CARD | {"email": "ana"}, ANA | {"name": " "}):
        assert send(link["url"], **fields).status_code == 400
    assert tenant.api.all("/v1/customers") == []

    assert "No card was saved" in save_card(link["url"], "declined", visit=visit, **ANA).text
    assert subscriptions(tenant) == []
    page = save_card(link["url"], visit=visit, **ANA)
    assert "You are subscribed" in page.text and "4242" in page.text

    # Neither a reload of the way back nor the form again sells a second one.
    web.get(page.history[-1].url, follow_redirects=True)
    send(link["url"], follow=True, visit=visit, **ANA | BY_CARD)
    assert [each["status"] for each in subscriptions(tenant)] == ["ACTIVE"]
    assert (len(tenant.api.all("/v1/customers")), reread(tenant, link)["payments_count"]) == (1, 1)
    assert [intent["status"] for intent in tenant.api.all("/v1/payment-intents")] == ["SUCCEEDED"]


def test_a_card_is_saved_and_charged_at_a_simulated_gateway_and_none_is_offered_where_there_is_no_page(hub):
    account = StripeAccount(hub.simulators["stripe"])
    shop = Shop(hub, account)
    shop.add_gateway("conekta", {"private_key": f"key_{uuid.uuid4().hex}"})
    plan = shop.api.create("/v1/plans", name="Gym", amount_minor=25000, currency="MXN", interval="month")
    link = new_link(shop, plan_id=plan["id"])
    assert re.findall(r'name="gateway_id" value="(\w*)"', web.get(link["url"]).text) == ["stripe", ""]

    gateway = at_the_gateway(send(link["url"], follow=True, gateway_id="stripe", consent="true", **ANA))
    web.get(press(gateway, "approve").headers["location"], follow_redirects=True)
    assert ([each["status"] for each in subscriptions(shop)], account.held()) == (["ACTIVE"], [("captured", 25000)])


def test_typing_another_persons_email_gives_nothing_of_theirs(tenant):
    link = new_link(tenant, plan_id=new_plan(tenant, trial_days=7)["id"])
    real_page = save_card(link["url"], **ANA)
    page = send(link["url"], follow=True, **ANA)

    real, other = subscriptions(tenant)
    assert (other["customer_id"] != real["customer_id"], other["payment_method_id"]) == (True, None)
    assert other["id"] in page.text and real["id"] not in page.text and "4242" not in page.text
    portal = str(page.url).partition("?")[0]
    assert [send(f"{portal}/{real['id']}/{action}", **BY_CARD).status_code for action in ("cancel", "card")] == [
        404
    ] * 2

    saving = real_page.history[-1].url.params["inscription"]
    assert web.get(f"{portal}/{other['id']}/card", params={"inscription": saving}).status_code == 404
    assert subscriptions(tenant) == [real, other]


def test_the_last_place_goes_to_the_first_who_finishes_and_the_others_card_is_removed(tenant):
    link = new_link(tenant, plan_id=new_plan(tenant)["id"], max_payments=1)
    pages = [at_the_gateway(send(link["url"], follow=True, **ANA | BY_CARD)) for _ in range(2)]
    ends = [heading(send(page, follow=True, result="approved")) for page in pages]
    assert ends == ["Your subscriptions", "This link has already been used"]
    assert len(subscriptions(tenant)) == len(tenant.api.all("/v1/payment-methods")) == 1


def test_a_plan_archived_while_the_buyer_is_at_the_gateway_takes_no_place_and_keeps_no_card(tenant):
    plan = new_plan(tenant)
    link = new_link(tenant, plan_id=plan["id"], max_payments=1)
    page = at_the_gateway(send(link["url"], follow=True, **ANA | BY_CARD))
    expect(tenant.api.patch(f"/v1/plans/{plan['id']}", {"active": False}), 200)
    assert str(send(page, follow=True, result="approved").url).partition("?")[0] == link["url"]
    assert (subscriptions(tenant), tenant.api.all("/v1/payment-methods")) == ([], [])
    assert reread(tenant, link)["payments_count"] == 0


def test_a_card_given_on_an_invoices_page_is_not_tried_for_the_customers_other_subscription(tenant):
    plan = new_plan(tenant)
    send(new_link(tenant, plan_id=plan["id"])["url"], **ANA)
    [invoice] = tenant.api.all("/v1/invoices")
    assert heading(save_card(f"{invoice['url']}/card")) == "This invoice is paid"
    customer = {"customer_id": invoice["customer_id"]}
    card = tenant.api.create("/v1/payment-methods", gateway_id="sandbox", payment_token="tok_declined", **customer)
    other = tenant.api.create("/v1/subscriptions", plan_id=plan["id"], payment_method_id=card["id"], **customer)
    assert (other["status"], tenant.api.all("/v1/invoices")[0]["attempt_count"]) == ("PAST_DUE", 1)


def test_a_sale_that_is_never_paid_gives_its_place_back(tenant):
    link = new_link(tenant, plan_id=new_plan(tenant)["id"], max_payments=1)
    send(link["url"], **ANA)
    assert reread(tenant, link)["status"] == "used_up"
    clock = tenant.api.create("/v1/test-clocks", customer_id=subscriptions(tenant)[0]["customer_id"])
    tenant.api.create(f"/v1/test-clocks/{clock['id']}/advance", to=clock["next_due_at"])
    assert subscriptions(tenant)[0]["cancel_reason"] == "never_paid"
    assert (reread(tenant, link)["status"], reread(tenant, link)["payments_count"]) == ("active", 0)


def test_an_invoices_link_tells_nothing_of_its_customer_and_once_paid_changes_no_card(tenant):
    page = send(new_link(tenant, plan_id=new_plan(tenant)["id"])["url"], follow=True, **ANA)
    [invoice] = tenant.api.all("/v1/invoices")
    assert heading(page) == "Pay this invoice" and "ana@" not in page.text and "Souza" not in page.text
    secret = send(invoice["url"]).headers["location"].partition("client_secret=")[2]
    browser = tenant.hub.merchant(tenant.publishable_key, secret)
    intent = browser.read(f"/v1/payment-intents/{secret.partition('_secret_')[0]}")
    assert (intent["email"], intent["payer"], intent["customer_ref"]) == (None, None, None)
    assert "ana@" not in send(f"{invoice['url']}/card", follow=True, **BY_CARD).text
    assert "tick the authorization" in send(f"{invoice['url']}/card", follow=True, gateway_id="sandbox").text

    assert heading(save_card(f"{invoice['url']}/card")) == "This invoice is paid"
    [subscription] = subscriptions(tenant)
    assert subscription["status"] == "ACTIVE" and subscription["payment_method_id"]
    for action in ("", "/card"):
        assert send(invoice["url"] + action, **BY_CARD).headers["location"] == invoice["url"]
    assert web.get(invoice["url"][:-1]).status_code == 404


def test_an_analyst_finds_an_invoices_link_neither_on_its_payment_nor_in_the_delivery_log(tenant):
    with Receiver(lambda request: (200, {}, request.body)) as echo:
        endpoint = Endpoint(tenant, echo.url, events=["invoice.created"])
        send(new_link(tenant, plan_id=new_plan(tenant)["id"])["url"], **ANA)
        [attempt] = endpoint.ended_attempts()
    [invoice], [intent] = tenant.api.all("/v1/invoices"), tenant.api.all("/v1/payment-intents")
    token, analyst = invoice["url"].rpartition("/")[2], tenant.admin_as("TENANT_ANALYST")
    assert token in attempt["request_body"] and token in attempt["response_body"]
    log, deliveries = f"{tenant.path}/webhooks/{endpoint.id}/deliveries", "/admin/v1/webhook-deliveries"
    payment = f"/admin/v1/payment-intents/{intent['id']}"
    for path in (payment, log, f"{log}/{attempt['id']}", deliveries, f"{deliveries}/{attempt['delivery_id']}"):
        seen = str(analyst.read(path))
        assert invoice["id"] in seen and token not in seen, path


def test_the_pages_of_an_invoices_payment_give_its_link_only_once_it_is_paid(tenant):
    send(new_link(tenant, plan_id=new_plan(tenant)["id"])["url"], **ANA)
    [invoice], [intent] = tenant.api.all("/v1/invoices"), tenant.api.all("/v1/payment-intents")
    tenant.api.create(f"/v1/payment-intents/{intent['id']}/confirm", gateway_id="sandbox")
    page = tenant.admin_as("TENANT_ANALYST").all("/admin/v1/payment-intents")[0]["redirect_url"]
    token = invoice["url"].rpartition("/")[2]

    for name in ("test", "result", "redirect"):
        seen = web.get(page.replace("/checkout/test/", f"/checkout/{name}/"))
        assert (seen.status_code, token in seen.text) == (200, False)
    assert token in send(page, follow=True, result="approved").text


@pytest.mark.parametrize("ending", ["time", "erasure"])
def test_a_portal_session_ends(tenant, ending):
    save_card(new_link(tenant, plan_id=new_plan(tenant)["id"])["url"], **ANA)
    [subscription] = subscriptions(tenant)
    url, customer = portal_of(tenant, subscription), f"/v1/customers/{subscription['customer_id']}"
    assert heading(web.get(url)) == "Your subscriptions"
    problem(tenant.api.post(f"{customer}/portal-sessions", {"return_url": "javascript:1"}), 400)
    if ending == "time":
        statement = "UPDATE apipay.portal_sessions SET expires_at = now() WHERE tenant_id = %s"
        tenant.hub.sql(statement, uuid_of(tenant.id))
    else:
        tenant.api.create(f"{customer}/erase")
        problem(tenant.api.post(f"{customer}/portal-sessions", {}), 409)
    for page in (web.get(url), send(f"{url}/{subscription['id']}/cancel")):
        assert (page.status_code, heading(page)) == (404, "This link has expired")
