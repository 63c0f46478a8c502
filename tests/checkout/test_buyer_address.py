"""The IP address that a gateway is given with Pay."""

import re

import httpx
import pytest

from checkout.storefront import Storefront


@pytest.fixture(scope="module")
def proxied_hub(start_module_hub):
    return start_module_hub(trusted_proxies="127.0.0.1,10.0.0.0/8")


@pytest.mark.parametrize(
    ("which", "forwarded", "told"),
    [
        ("proxied_hub", "192.0.2.9, 203.0.113.7:4711, 10.1.2.3", "203.0.113.7"),
        ("proxied_hub", "203.0.113.7, nonsense", None),
        ("hub", "203.0.113.7", None),
        ("hub", None, "127.0.0.1"),
    ],
)
def test_only_a_trusted_proxy_is_believed(request, which, forwarded, told):
    with Storefront(request.getfixturevalue(which)) as store, httpx.Client(trust_env=False) as browser:
        account, intent = store.sign_up("conekta"), store.order(currency="MXN")
        secret = {"X-Client-Secret": intent["client_secret"]}
        page = browser.get(f"{store.hub.api_url}/checkout/view?id={intent['id']}", headers=secret).text
        [path] = re.findall(r'data-action="(.*?)"', page.replace("&#x2f;", "/"))
        fields = {"name": "Ana Ruiz", "email": "ana@example.com", "phone": "5512345678"}
        headers = {"X-Forwarded-For": forwarded} if forwarded else {}
        paid = browser.post(store.hub.api_url + path, json={"method": "spei", "method_fields": fields}, headers=headers)
        assert paid.is_success, paid.text
        [sent] = account.requests("POST", "orders")
        assert sent.json["charges"][0]["payment_method"].get("customer_ip_address") == told
