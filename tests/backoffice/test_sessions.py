"""A session follows what the identity provider says of its user."""

import uuid
from datetime import timedelta

import pytest
from playwright.sync_api import expect as expect_page

from harness import Api, expect, problem
from payments.sandbox import at_once

# What the provider gives the hub to ask it with.
PROVIDERS = {"refresh token": "", "userinfo": "no-refresh", "neither": "no-refresh no-userinfo"}


def new_login(business, provides):
    return f"TENANT_ADMIN {business.id} {uuid.uuid4().hex} {PROVIDERS[provides]}".strip()


def signed_in(hub, provider, login):
    client = Api(hub.admin_url)
    assert client.get(provider.log_in(client.get("/oidc/start").headers["location"], login)).status_code == 303
    return client


def minutes_pass(hub, login, minutes=5):
    statement = "UPDATE apipay.sessions SET confirmed_at = confirmed_at - %s WHERE starts_with(actor, %s)"
    hub.sql(statement, timedelta(minutes=minutes), f"oidc:{login}")


@pytest.mark.parametrize("provides", PROVIDERS)
def test_a_session_ends_five_minutes_after_its_user_is_removed(hub, provider, business, provides):
    login = new_login(business, provides)
    client = signed_in(hub, provider, login)
    provider.control("/accounts", login=login)
    minutes_pass(hub, login, 3)
    assert client.get("/payments").status_code == 200

    minutes_pass(hub, login, 2)
    problem(client.get("/api/tenants"), 401)
    assert client.get("/payments").next_request.url.path == "/sign-in"
    ended = hub.admin.read("/admin/v1/audit-events", action="session.unconfirmed", tenant_id=business.id)["data"][0]
    assert login in ended["details"]["user"]


@pytest.mark.parametrize("provides", ["refresh token", "userinfo"])
def test_a_session_goes_on_in_many_tabs_and_takes_on_a_new_role(hub, provider, business, provides):
    login = new_login(business, provides)
    client = signed_in(hub, provider, login)
    for _ in range(2):
        minutes_pass(hub, login)
        assert ["Create key" in page.text for page in at_once(4, lambda: client.get("/keys"))] == [True] * 4

    provider.control("/accounts", login=login, role="TENANT_ANALYST")
    minutes_pass(hub, login)
    page = client.get("/keys")
    assert (page.status_code, "Tenant analyst" in page.text, "Create key" in page.text) == (200, True, False)

    provider.control("/accounts", login=login, role="VISITOR")
    minutes_pass(hub, login)
    assert client.get("/keys").status_code == 303


def test_an_outage_lets_nobody_in_and_ends_no_session(hub, provider, business):
    login = new_login(business, "refresh token")
    client = signed_in(hub, provider, login)
    minutes_pass(hub, login)
    provider.control("/outage", on=True)
    try:
        page = client.get("/keys")
        assert (page.status_code, "identity provider" in page.text) == (503, True)
        expect(hub.admin.get("/admin/v1/tenants"))
    finally:
        provider.control("/outage", on=False)
    assert client.get("/keys").status_code == 200


def test_a_browser_goes_through_a_provider_that_cannot_be_asked(hub, business, open_page):
    login, page = new_login(business, "neither"), open_page()
    page.goto(f"{hub.admin_url}/oidc/start")
    page.get_by_label("Login").fill(login)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url(f"{hub.admin_url}/")

    minutes_pass(hub, login)
    page.get_by_label("Search payments").fill("A-1")
    page.keyboard.press("Enter")
    expect_page(page.get_by_role("heading", level=1)).to_have_text("Payments")
    expect_page(page.get_by_label("Search payments")).to_have_value("A-1")
