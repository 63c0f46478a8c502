"""What the checkout loads, shows and keeps to itself."""

import json

import httpx
import pytest
from playwright.sync_api import expect

from harness import ROOT
from harness.browser import PHONE, assert_accessible

MARKUP = '<img src=x onerror="window.hacked=1">&amp;\'"</script>'


def test_it_loads_under_50_kb_and_nothing_from_a_third_party(store, open_page):
    store.offer("sandbox")
    page, responses = open_page(), []
    page.on("response", lambda response: responses.append(response))
    store.show(page, store.order())
    expect(page.get_by_role("button")).to_be_visible()
    assert all(response.url.startswith(store.hub.api_url) for response in responses)
    assert sum(len(response.body()) for response in responses) < 50_000
    policy = responses[0].headers["content-security-policy"]
    assert "default-src 'none'; script-src 'self';" in policy and "unsafe" not in policy
    assert policy.endswith(f"frame-ancestors {store.url}")


def test_the_secret_leaves_the_address_and_survives_a_reload(store, open_page):
    store.offer("sandbox")
    intent, page, requested = store.order(), open_page(), []
    page.on("request", lambda request: requested.append(request.url))
    store.show(page, intent)
    expect(page.get_by_role("button")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button")).to_be_visible()
    addresses = page.evaluate("navigation.entries().map((entry) => entry.url)")
    assert not any("secret" in url for url in [*addresses, *requested[1:]])
    assert intent["client_secret"] not in store.hub.logs()


@pytest.mark.parametrize(
    ("locale", "currency", "button"),
    [
        ("es-CL", "CLP", "Pagar $199.050"),
        ("es-MX", "MXN", "Pagar $1,990.50"),
        ("es-CO", "COP", "Pagar $ 1.990,50"),
        ("pt-BR", "BRL", "Pagar R$ 1.990,50"),
        ("en-US", "KWD", "Pay KWD 199.050"),
        ("de-DE", "USD", "Pay $1,990.50"),
    ],
)
def test_words_and_money_follow_the_locale(store, open_page, locale, currency, button):
    store.offer("sandbox")
    page = store.show(open_page(locale=locale), store.order(amount_minor=199050, currency=currency))
    expect(page.get_by_role("button")).to_have_text(button)


def test_every_language_has_every_text():
    def keys(words):
        return {name: keys(value) if isinstance(value, dict) else bool(value) for name, value in words.items()}

    en, es, pt = (keys(json.loads(path.read_text())) for path in sorted(ROOT.glob("host/checkout/locales/*.json")))
    assert en == es == pt


def test_markup_shows_as_text_and_any_brand_colour_is_readable(store, open_page):
    store.offer("sandbox")
    store.admin.update(store.path, branding={"display_name": MARKUP, "color": "#ffdd00"})
    page = store.show(open_page(viewport=PHONE), store.order(description=MARKUP, reference=MARKUP))
    for button in ("Pay", "Approve", None):
        for place in (".name", ".what", ".reference b"):
            expect(page.locator(place)).to_have_text(MARKUP)
        assert page.evaluate("!window.hacked && document.documentElement.scrollWidth <= innerWidth")
        assert_accessible(page)
        if button:
            page.get_by_role("button", name=button).click()
            expect(page.get_by_role("button", name=button)).to_have_count(0)
    expect(page.locator(".receipt")).to_contain_text(MARKUP)


def test_a_wrong_link_says_so(store, open_page):
    store.offer("sandbox")
    intent, page = store.order(), open_page()
    link, first_form = intent["checkout_url"], store.first_form_of_link(intent)
    shell, _, fragment = link.partition("#")
    anothers = store.hub.tenant().intent()["checkout_url"].partition("#")[0]
    for wrong in (link[:-4] + "0000", first_form.replace("pk_test_", "pk_live_"), shell, f"{anothers}#{fragment}"):
        page.goto(wrong)
        expect(page.get_by_role("heading")).to_have_text("This payment link is not valid")
        assert_accessible(page)
    with_secret_key = httpx.get(f"{store.hub.api_url}/checkout/session?pk={store.secret_key}", trust_env=False)
    assert with_secret_key.status_code == 404


@pytest.mark.parametrize("sites", [1, 2])
def test_there_is_always_a_way_back_that_a_thumb_can_hit(store, open_page, sites):
    store.offer("sandbox")
    store.admin.update(store.path, allowed_origins=[store.url, "https://other.example"][:sites])
    page = store.show(open_page(viewport=PHONE), store.order())
    back = page.get_by_role("link", name="Return to Andes Outfitters")
    assert back.bounding_box()["height"] >= 44

    store.show(page, store.order(merchant_return_url=None))
    if sites == 1:
        expect(back).to_have_attribute("href", store.url)
    else:
        expect(page.locator("#back")).to_have_text("You can close this page and go back to the shop.")
