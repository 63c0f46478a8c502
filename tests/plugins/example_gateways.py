"""Stand-ins for the imaginary gateways of plugins/examples."""

import base64
import hashlib
import hmac
import time
from urllib.parse import parse_qsl, urlencode

import httpx

from harness.waiting import PATIENCE
from plugins.merchants import Gateway, json_answer

WEEK = 7 * 24 * 60 * 60


def notify(url, **body):
    return httpx.post(url, **body, trust_env=False, timeout=PATIENCE)


class QrPay(Gateway):
    def __init__(self):
        super().__init__()
        self.settings = {"client_id": "client-7", "client_secret": "qr-secret-81f4c2"}
        self.answer = self.serve
        self.tokens = []
        self.orders = {}

    def serve(self, request):
        if request.path == "/oauth/token":
            return self.log_in(request.headers["Authorization"])
        if request.headers["Authorization"].removeprefix("Bearer ") not in self.tokens:
            return 401
        fields = request.json
        if request.path == "/orders/create" and fields["amount"] == "1":
            return 422
        if request.path == "/orders/create":
            number = len(self.orders) + 1
            opened = {"id": f"qr_{number}", "status": "open", "qr": f"QR-{number}", "payee": "Book shop"}
            self.orders[fields["external_id"]] = fields | opened
        if not (order := self.orders.get(fields["external_id"])):
            return 404
        if request.path == "/orders/cancel" and order["status"] == "open":
            order["status"] = "canceled"
        return json_answer(order)

    def log_in(self, authorization):
        if base64.b64decode(authorization.removeprefix("Basic ")).decode() != ":".join(self.settings.values()):
            return 401
        self.tokens.append(f"token-{len(self.requests)}")
        return json_answer({"access_token": self.tokens[-1], "expires_in": 3600})

    def order(self, intent):
        return next(order for order in self.orders.values() if order["id"] == intent["gateway_reference"])

    def call_back(self, intent):
        order = self.order(intent)
        return notify(order["callback_url"], json={"order": order["id"], "status": "paid"})


class CashPay(Gateway):
    def __init__(self):
        super().__init__()
        self.settings = {"merchant": "4040", "secret_key": "cash-secret-52be90", "events_key": "cash-events-7a13dd"}
        self.answer = self.serve
        self.voucher = None

    def serve(self, request):
        fields = dict(parse_qsl(request.body.decode()))
        signature = fields.pop("signature")
        signed = urlencode(sorted(fields.items())).encode()
        if signature != hmac.new(self.settings["secret_key"].encode(), signed, "sha256").hexdigest():
            return 401
        if request.path == "/vouchers/create":
            slip = {"barcode": "930012345", "url": "https://cashpay.example/v_1", "expires": int(time.time()) + WEEK}
            opened = {"id": "v_1", "status": "open", "amount": int(fields["amount"]), "shops": "Any kiosk"}
            self.voucher = fields | slip | opened
        return json_answer(self.voucher or {})

    def announce(self, key):
        event = {"event": "e_1", "voucher": self.voucher["id"], "status": "paid"}
        checksum = hashlib.sha256("~".join([key, *event.values()]).encode()).hexdigest()
        return notify(self.voucher["events_url"], data=event | {"checksum": checksum})
