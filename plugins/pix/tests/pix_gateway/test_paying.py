import binascii
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import httpx
import pytest

from harness import eventually, expect, problem
from harness.shop import HOUR
from harness.simulator import press
from pix_gateway.shop import AMOUNT, at_both_banks


def has_right_checksum(code):
    return code[-8:] == f"6304{binascii.crc_hqx(code[:-4].encode(), 0xFFFF):04X}"


def all_given_back(account, *amounts):
    eventually(lambda: account.returned() == [("succeeded", amount) for amount in amounts], "the money to go back")


@at_both_banks
@pytest.mark.parametrize("choice", [{"method": "pix"}, {}], ids=["by name", "with no method"])
def test_a_code_is_paid_and_the_banks_post_settles_it(shop, account, choice):
    intent = shop.checkout(description="Pão de queijo", expires_in=600, **choice)

    [cob], instructions = account.cobs(), intent["instructions"]
    assert (instructions["type"], instructions["code"]) == ("qr", cob["pixCopiaECola"])
    assert has_right_checksum(instructions["code"])
    assert (cob["valor"], cob["solicitacaoPagador"]) == ({"original": "25.90"}, "Pão de queijo")
    lifetime = timedelta(seconds=cob["calendario"]["expiracao"])
    assert timedelta(minutes=9) < lifetime <= timedelta(minutes=10)
    assert (
        datetime.fromisoformat(instructions["expires_at"])
        == datetime.fromisoformat(cob["calendario"]["criacao"]) + lifetime
    )

    account.pay(intent)

    shop.wait_for(intent, "SUCCEEDED")
    [transaction], [charge] = shop.transactions(intent, "PAYMENT"), account.charges()
    assert (transaction["gateway_reference"], transaction["amount_minor"]) == (charge["id"], AMOUNT)
    [delivery] = eventually(lambda: account.webhooks()[0]["attempts"])
    assert (account.webhooks()[0]["url"], delivery["status"]) == (shop.gateway["webhook_url"] + "/pix", 200)


def test_only_reais_are_taken_and_only_at_once(shop, account):
    for unfit in ({"currency": "USD"}, {"capture_method": "manual"}, {"method": "boleto"}):
        order = {"gateway_id": "pix", "amount_minor": AMOUNT, "currency": "BRL", "confirm": True} | unfit
        problem(shop.api.post("/v1/payment-intents", order), 400)
    assert account.requests() == []


def test_a_second_phone_gets_the_same_code_and_no_second_cob(shop, account):
    intent = shop.order(confirm=False)

    def open_link(_=None):
        return expect(shop.browser(intent).post(f"/v1/payment-intents/{intent['id']}/confirm", {"method": "pix"}), 200)

    with ThreadPoolExecutor() as phones:
        opened = list(phones.map(open_link, range(3)))
    shown = [*opened, open_link(), shop.sync(intent)]

    [cob] = account.cobs()
    assert {seen["instructions"]["code"] for seen in shown} == {cob["pixCopiaECola"]}
    assert (cob["revisao"], len(account.calls("PUT", "/cob/"))) == (0, 1)


def test_a_bank_that_gives_no_code_and_words_things_loosely_works_too(shop, account):
    account.switches(no_code=True, loose_wording=True)

    intent = shop.checkout()

    [cob], code = account.cobs(), intent["instructions"]["code"]
    assert f"25{len(cob['location'])}{cob['location']}" in code and has_right_checksum(code)
    assert expect(shop.act(intent, "cancel"), 200)["status"] == "CANCELED"


@at_both_banks
def test_a_cancel_removes_the_cob_unless_the_buyer_paid_first(shop, account):
    account.webhook_switches(hold=True)
    unpaid, paid = shop.checkout(), shop.checkout()
    account.pay(paid)

    assert expect(shop.act(unpaid, "cancel"), 200)["status"] == "CANCELED"
    problem(shop.act(paid, "cancel"), 409)

    assert shop.reload(paid)["status"] == "SUCCEEDED"
    assert [cob["status"] for cob in account.cobs()] == ["REMOVIDA_PELO_USUARIO_RECEBEDOR", "CONCLUIDA"]


def test_a_cob_that_the_bank_removes_ends_the_payment(shop, account):
    intent = shop.checkout()
    account.control("DELETE", f"cobs/{intent['gateway_reference']}")
    assert shop.sync(intent)["status"] == "CANCELED"


@pytest.mark.scenario(3)
def test_when_time_is_up_the_bank_is_asked_though_it_never_says_expired(shop, account):
    account.webhook_switches(hold=True)
    unpaid, paid = shop.checkout(), shop.checkout()
    account.pay(paid)
    account.advance(HOUR)
    assert account.cobs()[0]["status"] == "ATIVA"

    shop.run_out(unpaid)
    shop.run_out(paid)

    shop.wait_for(unpaid, "EXPIRED")
    shop.wait_for(paid, "SUCCEEDED")
    assert account.cobs()[0]["status"] == "REMOVIDA_PELO_USUARIO_RECEBEDOR"


def test_with_no_webhook_polling_finds_a_payment_and_a_pix_that_lands_after_removal(shop, account):
    account.webhook_switches(hold=True)
    prompt, late = shop.checkout(), shop.checkout(amount_minor=700)
    expect(shop.act(late, "cancel"), 200)

    account.pay(prompt)
    account.pay(late, anyway=True)

    shop.wait_for(prompt, "SUCCEEDED")
    all_given_back(account, 700)
    assert shop.reload(late)["status"] == "CANCELED"


@at_both_banks
def test_a_pix_after_expiry_goes_back(shop, account):
    intent = shop.checkout()
    shop.run_out(intent)
    shop.wait_for(intent, "EXPIRED")
    account.advance(72 * HOUR)

    account.pay(intent, anyway=True)

    all_given_back(account, AMOUNT)
    assert (shop.reload(intent)["status"], shop.count("payment_intent.surplus_payment")) == ("EXPIRED", 1)


def test_of_two_pix_for_one_cob_the_second_goes_back(shop, account):
    intent = shop.paid()

    account.pay(intent, anyway=True)

    all_given_back(account, AMOUNT)
    assert account.refunds()[0]["charge"] == account.charges()[1]["id"]
    assert (shop.reload(intent)["amount_refunded_minor"], shop.count("payment_intent.succeeded")) == (0, 1)


@pytest.mark.parametrize("amount", [1, AMOUNT + 1])
def test_a_cob_concluded_by_another_amount_is_not_paid_and_waits_for_a_person(shop, account, amount):
    intent = shop.checkout()

    account.pay(intent, amount_minor=amount)

    [review] = eventually(shop.reviews)
    assert (account.cobs()[0]["status"], review["reason"]) == ("CONCLUIDA", "amount_mismatch")
    assert [charge["amount_minor"] for charge in shop.transactions(intent, "PAYMENT")] == [amount]
    assert (shop.reload(intent)["status"], account.refunds()) == ("PROCESSING", [])


def test_the_demo_account_is_paid_on_the_simulators_page(hub):
    order = {"gateway_id": "pix", "amount_minor": AMOUNT, "currency": "BRL", "confirm": True}
    intent = hub.demo.create("/v1/payment-intents", **order)
    page = f"{hub.simulators['pix']}/_sim/pay"
    assert intent["gateway_reference"] in httpx.get(page, trust_env=False).text

    assert press(page, "approve", payment=intent["gateway_reference"]).status_code == 200

    eventually(lambda: hub.demo.read(f"/v1/payment-intents/{intent['id']}")["status"] == "SUCCEEDED")
