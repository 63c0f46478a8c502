"""Floods of requests that prove nothing, at a test's own node."""

import asyncio
import contextlib
import json
import re
import threading
import uuid
from collections import Counter
from urllib.parse import urlsplit

from harness.database import text_of
from harness.process import allow_many_files
from harness.waiting import eventually

MEBIBYTE = 1 << 20


def made_up(prefix):
    return f"{prefix}_{text_of(uuid.uuid4())}"


def made_up_key():
    return made_up("sk_test") + text_of(uuid.uuid4())


def head(method, path, length=0, extra=""):
    return f"{method} {path} HTTP/1.1\r\nHost: hub\r\nContent-Length: {length}\r\n{extra}\r\n".encode()


def unknown_keys():
    return lambda: head("GET", "/v1/payment-intents", extra=f"X-API-Key: {made_up_key()}\r\n")


def unsigned_webhooks(url):
    def request():
        event = {"id": "1", "type": "payment.approved", "payment_id": made_up("pi"), "amount_minor": 1}
        body = json.dumps(event | {"currency": "USD"}).encode()
        return head("POST", urlsplit(url).path, len(body)) + body

    return request


def unfinished_bodies(url):
    request = head("POST", urlsplit(url).path, MEBIBYTE) + b" " * (MEBIBYTE - 1)
    return lambda: request


class Flood:
    """While its `with` lasts, each connection sends `request()`, reads the answer and, if `again`, repeats.

    `answers` counts statuses, and `closed` for a connection that ended without one.
    """

    def __init__(self, node, request, connections, again=True):
        allow_many_files()
        self.port, self.request, self.connections, self.again = node.settings["port"], request, connections, again
        self.answers = Counter()
        self._done = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()))

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join()

    def wait_for(self, count):
        eventually(lambda: sum(self.answers.copy().values()) >= count, f"{count} answers to the flood")

    async def _run(self):
        senders = [asyncio.create_task(self._send()) for _ in range(self.connections)]
        await asyncio.to_thread(self._done.wait)
        for sender in senders:
            sender.cancel()
        await asyncio.gather(*senders, return_exceptions=True)

    async def _send(self):
        while True:
            try:
                reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
                with contextlib.ExitStack() as closing:
                    closing.callback(writer.transport.abort)
                    while await self._exchange(reader, writer) and self.again:
                        pass
            except (OSError, asyncio.IncompleteReadError):
                self.answers["closed"] += 1
            if not self.again:
                return

    async def _exchange(self, reader, writer):
        """Whether the connection stays open."""
        writer.write(self.request())
        answer = (await reader.readuntil(b"\r\n\r\n")).lower()
        await reader.readexactly(int(re.search(rb"content-length: (\d+)", answer)[1]))
        self.answers[int(answer.split()[1])] += 1
        return b"connection: close" not in answer
