"""A simulator of an imaginary gateway, written from docs/gateways/simulators.md with none of the simulator kit."""

import json
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import httpx

AMOUNT = 1200
KEYS_KEPT_SECONDS = 3600


class Account:
    def __init__(self, client):
        self.client = client
        self.orders, self.webhooks, self.keys = [], [], {}
        self.seconds, self.webhook_url = 0, None

    def find(self, *ids):
        """By its own id if possible, since two orders can share an intent."""
        found = (order for name in ("order_id", "id", "intent") for order in self.orders if order[name] in ids)
        return next(found, None)

    def once(self, key, method, work):
        life = 60 if method == "short_lived_key" else KEYS_KEPT_SECONDS
        if key not in self.keys or self.seconds - self.keys[key][0] > life:
            self.keys[key] = self.seconds, work()
        return self.keys[key][1]

    def create(self, body):
        state = {"status": "open", "in_app": body["method"].endswith("_app"), "charges": [], "refunds": []}
        order = body | state | {"id": f"ord_{uuid.uuid4().hex}"}
        self.orders.append(order)
        if body["by_token"]:
            self.charge(order, order["amount_minor"])
        return order

    def charge(self, order, amount):
        order["charges"].append({"id": uuid.uuid4().hex, "amount_minor": amount, "status": "captured"})
        order["status"] = "paid" if order["status"] == "open" else order["status"]
        self.webhooks.append({"id": order["id"], "method": order["method"]})

    def refund(self, order, body):
        order["refunds"].append(body | {"id": uuid.uuid4().hex, "status": "succeeded"})

    def pay(self, buyer):
        if not (order := self.find(*buyer["ids"])):
            return 404, "There is no such payment"
        if order["in_app"] and (buyer["amount_minor"] or order["status"] != "open"):
            return 409, "The app asks once, for the exact amount"
        if order["status"] != "open" and not buyer["anyway"]:
            return 409, "It is not open"
        self.charge(order, buyer["amount_minor"] or order["amount_minor"])
        return 200, {"returned": [["order", order["id"]], ["status", "approved"]]}

    def answer(self, route, body):
        order = self.find(body.get("id"))
        match route:
            case "POST /orders":
                return 200, self.once(body["key"], body["method"], lambda: self.create(body))
            case "GET /orders" | "POST /cancels" | "POST /refunds" if not order:
                return 404, {}
            case "POST /cancels" if order["status"] == "open":
                order["status"] = "closed"
            case "POST /refunds":
                self.once(body["key"], order["method"], lambda: self.refund(order, body))
            case "POST /_sim/buyer":
                return self.pay(body)
            case "GET /_sim/books":
                return 200, {
                    kind: [entry | {"currency": "USD"} for order in self.orders for entry in order[kind]]
                    for kind in ("charges", "refunds")
                }
            case "POST /_sim/clock":
                self.seconds += body["seconds"]
            case "PUT /_sim/webhooks/endpoint":
                self.webhook_url = body["url"]
            case "GET /_sim/webhooks":
                return 200, [{"id": place} for place in range(len(self.webhooks))]
            case "POST /_sim/webhooks/deliver":
                for place in body["ids"]:
                    self.client.post(self.webhook_url, json=self.webhooks[place])
        return 200, order or {}


class PlainSimulator(ThreadingHTTPServer):
    """Each of `methods` is a voucher, unless its name ends in `_app` or `_card`. Webhooks are always held."""

    request_queue_size = 128

    def __init__(self, methods):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = self.endpoint = f"http://127.0.0.1:{self.server_port}"
        self.methods, self.listed, self.accounts = methods, methods, {}
        self.client = httpx.Client(trust_env=False)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def open_account(self):
        key = uuid.uuid4().hex
        self.accounts[key] = Account(self.client)
        ways = [{"currency": "USD", "amount_minor": AMOUNT, "method": method} for method in self.listed]
        return {
            "endpoint": self.endpoint,
            "credential": key,
            "settings": {"api_key": key, "methods": ",".join(self.methods)},
            "needs_webhook_url": True,
            "ways": [way | {"token": "tok_1"} if way["method"].endswith("_card") else way for way in ways],
        }


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def serve(self):
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null") or query
        if url.path == "/_sim/accounts":
            status, answer = 200, self.server.open_account()
        elif url.path == "/_sim/accounts/others":
            status, answer = 404, {}
        else:
            key = query.get("credential") or self.headers["Authorization"].removeprefix("Bearer ")
            status, answer = self.server.accounts[key].answer(f"{self.command} {url.path}", body)
        content = (answer if isinstance(answer, str) else json.dumps(answer)).encode()
        self.send_response(status)
        self.send_header("Content-Length", len(content))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = serve

    def log_message(self, *_):
        pass
