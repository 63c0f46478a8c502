"""Efí's own SDK works against the simulator, and sends what the plugin does."""

import json

import pytest
from efipay import EfiPay
from efipay.constants import Constants

from harness import expect
from pix_gateway.shop import PixAccount, Shop


@pytest.fixture
def efi(account, tmp_path, monkeypatch):
    """The SDK has no option for its address, so each that it knows is replaced before its first call."""
    for api in Constants.APIS.values():
        monkeypatch.setitem(api, "URL", dict.fromkeys(("production", "sandbox"), account.endpoint))
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", account.bundle(tmp_path))
    monkeypatch.setenv("no_proxy", "*")
    credentials = {name: account.settings[name] for name in ("client_id", "client_secret")}
    return EfiPay(credentials | {"sandbox": True, "certificate": account.bundle(tmp_path)})


def writes(account, webhook_url):
    """What was written, with names in place of the account's own ids."""
    [refund] = account.refunds()
    names = {cob["txid"]: f"cob{index}" for index, cob in enumerate(account.cobs())}
    names |= {account.settings["pix_key"]: "key", refund["charge"]: "pix", refund["id"]: "refund", webhook_url: "url"}
    shown = []
    for request in account.requests():
        if request.method != "GET":
            path, body = request.path, request.body
            for value, name in names.items():
                path, body = path.replace(value, name), body.replace(value, name)
            scheme = request.headers["authorization"].split()[0]
            headers = [request.headers.get(name) for name in ("content-type", "x-skip-mtls-checking")]
            shown.append((request.method, path, scheme, headers, json.loads(body)))
    return shown


def test_the_plugin_writes_what_the_sdk_does(hub, account, efi, receiver):
    shop = Shop(hub, PixAccount(account.url))
    expect(shop.register_webhook(replace=True), 200)
    shop.until(expect(shop.refund(shop.paid(description="Pão"), amount_minor=1000), 201), status="SUCCEEDED")
    expect(shop.act(shop.checkout(description="Pão"), "cancel"), 200)
    cobs = shop.account.cobs()

    key, txids = account.settings["pix_key"], ["A" * 26, "B" * 26]

    def create(index):
        lifetime = {"expiracao": cobs[index]["calendario"]["expiracao"]}
        body = {"calendario": lifetime, "valor": {"original": "25.90"}, "chave": key, "solicitacaoPagador": "Pão"}
        assert efi.pix_create_charge(params={"txid": txids[index]}, body=body)["status"] == "ATIVA"

    skip = {"x-skip-mtls-checking": "true"}
    efi.pix_config_webhook(params={"chave": key}, body={"webhookUrl": receiver.url}, headers=skip)
    assert efi.pix_detail_webhook(params={"chave": key})["webhookUrl"] == receiver.url
    create(0)
    account.pay({"gateway_reference": txids[0]})
    [pix] = efi.pix_detail_charge(params={"txid": txids[0]})["pix"]
    refund = {"e2eId": pix["endToEndId"], "id": "refund1"}
    assert efi.pix_devolution(params=refund, body={"valor": "10.00"})["status"] == "EM_PROCESSAMENTO"
    assert efi.pix_detail_devolution(params=refund)["status"] == "DEVOLVIDO"
    create(1)
    efi.pix_update_charge(params={"txid": txids[1]}, body={"status": "REMOVIDA_PELO_USUARIO_RECEBEDOR"})

    from_sdk, from_plugin = writes(account, receiver.url), writes(shop.account, shop.gateway["webhook_url"])
    # The plugin takes a token for webhooks, and one for payments.
    assert [write for write in from_plugin if write != from_sdk[0]] == from_sdk[1:]
    assert from_sdk[0] in from_plugin
