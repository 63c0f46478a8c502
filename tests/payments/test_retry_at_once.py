"""A request's key is free by the time that its error arrives."""

import contextlib
import socket
import socketserver
import threading
import time
from urllib.parse import urlsplit

from harness import problem


def pass_on(source, destination):
    with contextlib.suppress(OSError):
        while data := source.recv(65536):
            if b"ROLLBACK" in data:
                time.sleep(0.2)
            destination.sendall(data)
        destination.shutdown(socket.SHUT_WR)


@contextlib.contextmanager
def with_slow_rollbacks(database_url):
    """The URL of a proxy before the hub's own PostgreSQL."""
    url = urlsplit(database_url)

    class Proxy(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", url.port)) as server:
                threading.Thread(target=pass_on, args=(server, self.request), daemon=True).start()
                pass_on(self.request, server)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Proxy) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever).start()
        try:
            yield database_url.replace(f":{url.port}/", f":{proxy.server_address[1]}/")
        finally:
            proxy.shutdown()


def test_a_retry_sent_the_instant_after_an_error_gets_that_error_again(hub, tenant):
    paid = tenant.pay()
    requests = [
        ("/v1/refunds", {"payment_intent_id": paid["id"], "amount_minor": paid["amount_minor"] + 1}),
        (f"/v1/payment-intents/{paid['id']}/cancel", {}),
        ("/v1/payment-intents", {"amount_minor": 1000, "currency": "USD", "gateway_id": "missing"}),
    ]
    with with_slow_rollbacks(hub.info["app_database_url"]) as url, hub.node(roles="api", database_url=url) as node:
        api = node.merchant(tenant.secret_key)
        for path, body in requests:
            first, *retries = (api.post(path, body, key=path) for _ in range(3))
            assert first.is_client_error and first.json()["code"] != "idempotency_key_in_use"
            for retry in retries:
                problem(retry, first.status_code, first.json()["code"])
