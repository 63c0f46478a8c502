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


def test_the_widget_tells_the_shop_and_ignores_forged_messages(store, open_page):
    store.offer("sandbox")
    page = open_page()
    frame = store.show(page, store.order(), "widget")
    expect(frame.get_by_role("button")).to_be_visible()
    assert "secret" not in page.locator("iframe").get_attribute("src")

    forged = "{ type: 'status', status: 'SUCCEEDED', nonce }"
    nonce = "new URLSearchParams(new URL(document.querySelector('iframe').src).hash.slice(1)).get('nonce')"
    page.evaluate(f"const nonce = {nonce}; postMessage({forged}, '*')")
    page.frames[1].evaluate(f"const nonce = 'guessed'; parent.postMessage({forged}, '*')")
    page.evaluate("new Promise((done) => setTimeout(done, 300))")
    assert page.evaluate("events") == ["ready", "created"]


def test_no_other_site_can_frame_the_checkout(store, open_page):
    store.offer("sandbox")
    store.admin.update(store.path, allowed_origins=["https://elsewhere.example"])
    page = open_page()
    with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
        store.show(page, store.order(), "widget")
    assert page.evaluate("events") == []
    page.faults.clear()


def test_the_example_shop_takes_a_payment(hub, open_page):
    page = open_page()
    page.goto(hub.info["shop_url"])
    page.get_by_role("button", name="widget").click()
    checkout = page.frame_locator("iframe")
    checkout.get_by_role("radio", name="Sandbox").check()
    checkout.get_by_role("button", name="Pay").click()
    page.get_by_role("button", name="Approve").click()
    page.get_by_role("link", name="Return to Demo Shop").click()
    expect(page.get_by_role("status")).to_contain_text("Back from pi_")
