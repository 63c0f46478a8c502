"""Client certificates: entering one, whose connections offer it, and its expiry."""

import base64
import ssl
from datetime import datetime

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import NoEncryption, PrivateFormat, pkcs12

from harness import eventually, expect
from harness.database import uuid_of
from harness.plugins import fixture, patched, publish
from plugins.banks import Bank, Issued
from plugins.merchants import AbleShop, faults, several

AUTHORITY = Issued("authority")
GOOD = Issued("good", AUTHORITY)
EXPIRING = "gateway.certificate_expiring"


@pytest.fixture
def bank(tmp_path):
    with Bank(tmp_path, AUTHORITY) as bank:
        yield bank


def shop_at(hub, bank, pem):
    return AbleShop(hub, bank.origin, certificate=pem)


def charge(shop, script="certificate"):
    return shop.confirm(shop.intent(gateway_id="able"), payment_token=script)


def assert_paid(shop):
    assert expect(charge(shop), 200)["status"] == "SUCCEEDED"


@pytest.mark.parametrize("keeps_alive", [True, False], ids=["pooled", "resumed"])
def test_an_accounts_certificate_is_offered_on_its_own_connections_alone(hub, bank, keeps_alive):
    bank.keeps_alive = keeps_alive
    ana = Issued("ana", AUTHORITY).bundle
    shops = [("ana", ana), ("bia", Issued("bia", AUTHORITY).bundle), ("ana", ana)]
    shops = [(name, shop_at(hub, bank, pem), set()) for name, pem in shops]

    for name, shop, ports in shops * 3:
        assert_paid(shop)
        assert bank.charges[-1][0] == name
        ports.add(bank.charges[-1][1])

    assert len({port for _, port in bank.charges}) == sum(len(ports) for _, _, ports in shops)
    assert all(len(ports) == (1 if keeps_alive else 3) for _, _, ports in shops)
    # A request that names no certificate gets none of those connections, not even its own account's.
    assert charge(shops[0][1], "plain").status_code == 502
    assert len(bank.charges) == 9


def test_a_new_certificate_ends_the_old_ones_connections(hub, bank):
    shop = shop_at(hub, bank, GOOD.bundle)
    assert_paid(shop)
    [(_, port)] = bank.charges

    expect(shop.change(settings={"certificate": Issued("renewed", AUTHORITY).bundle}), 200)

    eventually(lambda: port in bank.closed, "the old connection to close")
    assert_paid(shop)
    assert bank.charges[-1][0] == "renewed"


@pytest.mark.parametrize("newest", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3], ids=["1.2", "1.3"])
def test_a_refused_handshake_leaves_the_payment_open(hub, tmp_path, newest):
    with Bank(tmp_path, AUTHORITY, newest) as bank:
        stranger = Issued("stranger", Issued("another authority"))
        for pem, cause in [
            (stranger.bundle + AUTHORITY.pem, "another client certificate"),
            (GOOD.key_pem + GOOD.pem, "invalid peer certificate"),
        ]:
            shop = shop_at(hub, bank, pem)
            refused = expect(charge(shop), 502)
            assert "nothing was done" in refused["detail"] and cause in refused["detail"]
            assert [intent["status"] for intent in shop.api.all("/v1/payment-intents")] == ["CREATED"]
        assert bank.charges == []


def test_no_version_of_the_plugin_can_read_it(hub, bank):
    shop = shop_at(hub, bank, GOOD.bundle)
    assert "0 ways open" in charge(shop, "steal").text
    assert_paid(shop)

    for version, kind in [("1.1.0", "body"), ("1.2.0", "text")]:
        publish(hub, patched(fixture("able"), b"1.0.0 keeps it in: cert", f"{version} keeps it in: {kind}".encode()))
        again = expect(shop.change(version=version, settings={"certificate": GOOD.bundle}), 400)
        assert "could read its key" in faults(again)["settings.certificate"]
    assert "would put to another use" in faults(expect(shop.change(version="1.1.0"), 400))["settings.certificate"]
    expect(shop.change(version="1.2.0"), 200)
    stolen = charge(shop, "steal").text

    assert "0 ways open" in stolen and len(bank.charges) == 1
    assert GOOD.key_pem.splitlines()[1] not in f"{stolen} {shop.shown()} {shop.calls()}"


def test_a_certificate_that_cannot_work_is_refused_with_the_cause(hub, bank):
    p12 = pkcs12.serialize_key_and_certificates(b"shop", GOOD.key, GOOD.certificate, None, NoEncryption())
    weak = Issued("weak", AUTHORITY, key=rsa.generate_private_key(65537, 1024))
    expired = Issued("expired", AUTHORITY, days=(-9, -2))
    shop = shop_at(hub, bank, GOOD.bundle)
    for pem, cause in [
        (expired.bundle, f"expired on {expired.end:%Y-%m-%d}"),
        (Issued("early", AUTHORITY, days=(2, 9)).bundle, "is not valid until"),
        (GOOD.pem, "has no private key"),
        (GOOD.key_pem, "has no certificate"),
        (GOOD.pem + expired.key_pem, "does not match"),
        (GOOD.bundle + expired.key_pem, "more than one private key"),
        (GOOD.pem + GOOD.key_as(PrivateFormat.PKCS8, b"secret"), "encrypted"),
        (GOOD.pem + GOOD.key_as(PrivateFormat.TraditionalOpenSSL, b"secret"), "encrypted"),
        (weak.bundle, "2048"),
        (GOOD.bundle[:-200], "cut short"),
        (base64.b64encode(p12).decode(), "openssl pkcs12 -in"),
        (p12.decode("latin-1").replace("\0", ""), "openssl pkcs12 -in"),
        (GOOD.bundle + "x" * 32_768, "32768"),
    ]:
        assert cause in faults(expect(shop.change(settings={"certificate": pem}), 400))["settings.certificate"]
    assert_paid(shop)


def test_a_certificate_works_however_its_file_was_put_together(hub, bank):
    middle = Issued("middle", AUTHORITY, is_authority=True)
    deep = Issued("good", middle, key=rsa.generate_private_key(65537, 2048))
    bag = "Bag Attributes\n    localKeyID: 01 00\nsubject=CN = good\n"
    shop = shop_at(hub, bank, GOOD.bundle)
    for pem in [
        "\ufeff" + GOOD.bundle.replace("\n", "\r\n"),
        "\ufeff".join([AUTHORITY.pem, GOOD.pem.strip(), GOOD.key_as(PrivateFormat.TraditionalOpenSSL)]),
        bag + bag.join([AUTHORITY.pem, deep.key_as(PrivateFormat.TraditionalOpenSSL), middle.pem, deep.pem]),
        GOOD.bundle.replace("\n", " "),
        GOOD.bundle.replace("\n", "\\n"),
    ]:
        expect(shop.change(settings={"certificate": pem}), 200)
        assert_paid(shop)
    assert [name for name, _ in bank.charges] == ["good"] * 5


def test_expiry_is_shown_and_each_notice_is_given_once(hub, bank):
    shop = shop_at(hub, bank, GOOD.bundle)

    def notices():
        return [event["data"]["object"] for event in shop.events(type=EXPIRING)]

    assert datetime.fromisoformat(shop.account["certificate_expires_at"]) == GOOD.end
    assert (shop.account["certificate_expiring"], notices()) == (False, [])

    for count, days in enumerate([20, 5], 1):
        soon = Issued("soon", AUTHORITY, days=(-1, days))
        saved = several(3, lambda soon=soon: expect(shop.change(settings={"certificate": soon.bundle}), 200))
        assert saved[0]["certificate_expiring"] and len(notices()) == count
        assert (notices()[-1]["account_id"], datetime.fromisoformat(notices()[-1]["expires_at"])) == (
            saved[0]["id"],
            soon.end,
        )

    # Time passes for this account, and another's save has the hub look, as it does each minute.
    for left, count in [("2 days", 2), ("12 hours", 3), ("-1 hour", 3)]:
        moved = "UPDATE apipay.gateway_accounts SET certificate_expires_at = now() + %s::interval WHERE tenant_id = %s"
        hub.sql(moved, left, uuid_of(shop.id))
        shop_at(hub, bank, GOOD.bundle)
        assert len(notices()) == count
    assert "has expired" in shop.shown()["problem"]

    renewed = expect(shop.change(settings={"certificate": GOOD.bundle}), 200)
    assert (renewed["problem"], renewed["certificate_expiring"]) == (None, False)
