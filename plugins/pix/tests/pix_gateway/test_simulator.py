"""The simulator refuses what a bank does, and answers in the shapes of the central bank's OpenAPI document."""

import re
import ssl

import httpx
import pytest

from harness import expect
from pix_gateway.shop import PixAccount, at_both_banks

TXID = "a" * 26
PREFIXES = {"efi": "/v2", "inter": "/pix/v2"}
SCOPES = "cob.write cob.read pix.write pix.read"

AMOUNT = r"\d{1,10}\.\d{2}"
TIME = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z"
ID = r"[a-zA-Z0-9]{26,35}"
SETTLEMENT_ID = r"[a-zA-Z0-9]{32}"
COB = {
    "txid": ID,
    "revisao": int,
    "status": "ATIVA|CONCLUIDA|REMOVIDA_PELO_USUARIO_RECEBEDOR|REMOVIDA_PELO_PSP",
    "calendario": {"criacao": TIME, "expiracao": int},
    "valor": {"original": AMOUNT},
    "chave": ".{1,77}",
    "loc": {"id": int, "txid": ID, "location": ".{1,77}", "tipoCob": "cob", "criacao": TIME},
    "location": ".{1,77}",
    "pixCopiaECola": ".{1,512}",
}
REFUND = {
    "id": "[a-zA-Z0-9]{1,35}",
    "rtrId": SETTLEMENT_ID,
    "valor": AMOUNT,
    "horario": {"solicitacao": TIME},
    "status": "EM_PROCESSAMENTO|DEVOLVIDO|NAO_REALIZADO",
}
PIX = {"endToEndId": SETTLEMENT_ID, "txid": ID, "valor": AMOUNT, "horario": TIME}


def assert_shape(value, shape):
    if isinstance(shape, dict):
        for name, inner in shape.items():
            assert_shape(value[name], inner)
    else:
        assert isinstance(value, int) if shape is int else re.fullmatch(shape, value), (value, shape)


def log_in(client, account):
    client_id, secret = account.settings["client_id"], account.settings["client_secret"]
    grant = {"grant_type": "client_credentials"}
    if account.settings["bank"] == "efi":
        return client.post("/oauth/token", auth=(client_id, secret), json=grant)
    form = grant | {"client_id": client_id, "client_secret": secret, "scope": SCOPES}
    return client.post("/oauth/v2/token", data=form)


@pytest.fixture
def api(account, bank, tmp_path):
    with account.client(tmp_path) as client:
        client.headers["Authorization"] = f"Bearer {expect(log_in(client, account), 200)['access_token']}"
        client.base_url = account.endpoint + PREFIXES[bank]
        yield client


@pytest.fixture
def cob(account):
    return {"calendario": {"expiracao": 60}, "valor": {"original": "25.90"}, "chave": account.settings["pix_key"]}


def refusal(answer):
    body = answer.json()
    return answer.status_code, body.get("nome") or body["type"].removeprefix("https://pix.bcb.gov.br/api/v2/error/")


def test_the_api_needs_the_accounts_own_certificate(account, api, tmp_path):
    with account.client(tmp_path, certificate=False) as client, pytest.raises((httpx.TransportError, ssl.SSLError)):
        log_in(client, account)
    with PixAccount(account.url).client(tmp_path) as neighbour:
        assert log_in(neighbour, account).status_code == 401
        assert neighbour.get(f"/v2/cob/{TXID}", headers=api.headers).status_code == 401
    with httpx.Client(base_url=account.url, trust_env=False) as plain:
        assert log_in(plain, account).status_code == 401


@at_both_banks
def test_answers_have_what_the_standard_requires(account, api, cob):
    debtor = {"cnpj": "12ABC34501DE35", "nome": "Loja"}
    assert_shape(expect(api.put(f"/cob/{TXID}", json=cob | {"devedor": debtor}), 201), COB)
    account.pay({"gateway_reference": TXID})
    [charge] = account.charges()
    assert_shape(expect(api.put(f"/pix/{charge['id']}/devolucao/1", json={"valor": "1.00"}), 201), REFUND)

    paid = expect(api.get(f"/cob/{TXID}"), 200)

    assert_shape(paid, COB)
    assert_shape(paid["pix"][0], PIX)
    assert_shape(paid["pix"][0]["devolucoes"][0], REFUND | {"horario": {"liquidacao": TIME}})


@at_both_banks
def test_a_malformed_cob_is_refused(account, api, cob):
    amounts = [{"valor": {"original": amount}} for amount in (25.9, "25.9", "25,90", "0.00", "1" * 11 + ".00")]
    lifetimes = [{"calendario": {"expiracao": seconds}} for seconds in (0, "60")]
    others = [{"chave": "k"}, {"solicitacaoPagador": "x" * 141}, {"devedor": {"nome": "Loja"}}]
    assert {api.put(f"/cob/{TXID}", json=cob | flaw).status_code for flaw in amounts + lifetimes + others} == {400}
    assert {api.put(f"/cob/{txid}", json=cob).status_code for txid in ("pi_" + TXID, TXID[1:])} == {400}
    assert account.cobs() == []


@at_both_banks
def test_each_bank_refuses_in_its_own_way(account, bank, api, cob):
    def by_bank(efi, inter):
        return efi if bank == "efi" else inter

    assert refusal(api.get(f"/cob/{TXID}")) == by_bank((400, "cobranca_nao_encontrada"), (404, "CobNaoEncontrado"))
    api.put(f"/cob/{TXID}", json=cob)
    assert api.put(f"/cob/{TXID}", json=cob).status_code == by_bank(409, 201)
    assert account.cobs()[0]["revisao"] == by_bank(0, 1)

    account.pay({"gateway_reference": TXID})
    removal = api.patch(f"/cob/{TXID}", json={"status": "REMOVIDA_PELO_USUARIO_RECEBEDOR"})
    assert refusal(removal) == by_bank((409, "status_cobranca_invalido"), (400, "CobOperacaoInvalida"))

    refunds = f"/pix/{account.charges()[0]['id']}/devolucao"
    expect(api.put(f"{refunds}/1", json={"valor": "20.00"}), 201)
    repeat, excess = (api.put(f"{refunds}/{id}", json={"valor": "20.00"}) for id in "12")
    assert refusal(repeat) == by_bank((409, "devolucao_id_duplicado"), (400, "PixDevolucaoInvalida"))
    assert refusal(excess) == by_bank((400, "valor_invalido"), (400, "PixDevolucaoInvalida"))

    account.control("DELETE", "tokens")
    assert api.get(f"/cob/{TXID}").status_code == 401
