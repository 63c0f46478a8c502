"""The hub under test: nodes that can be killed, on a PostgreSQL that can be crashed."""

import collections
import json
import shutil
import threading

from faults.pausing import INSTALL_GATE
from harness import Hub, Receiver, free_port

# In seconds: the gateway timeout with its margin, and how long after that a gateway may still do the work.
LEASE, LOST_CALL_WAIT = 4 + 5, 15

SETTINGS = {
    "gateway_timeout": "4s",
    "lost_call_wait": f"{LOST_CALL_WAIT}s",
    "database_timeout": "10s",
    "reconcile_schedule": "300ms,1s,2s,4s",
    "review_after": "60s",
    "webhook_timeout": "5s",
    "webhook_retry_schedule": "200ms,500ms,1s" + ",3s" * 20,
    "log_level": "warn",
}


class Inbox(Receiver):
    """The merchants' endpoint. It keeps only what it has answered with a 200."""

    def __init__(self):
        super().__init__(self._answer)
        self.requests = collections.deque(maxlen=1)
        self.accepted = set()
        self._refusals = 0
        self._lock = threading.Lock()

    def refuse(self, count):
        self._refusals = count

    def _answer(self, request):
        with self._lock:
            if self._refusals:
                self._refusals -= 1
                return 500
        self.accepted.add(json.loads(request.body)["id"])
        return 200


class Rig:
    """The keeper is an `apipay dev` that only restarts PostgreSQL, runs the simulators and serves the admin API."""

    def __init__(self, folder, nodes, **settings):
        self.keeper = Hub(folder, roles="admin", **SETTINGS | settings)
        self._node_count = nodes

    def __enter__(self):
        self.inbox = Inbox()
        try:
            self.keeper.start()
            self.keeper.sql(INSTALL_GATE)
            ports = [free_port() for _ in range(self._node_count)]
            self.nodes = [self.keeper.node(port=port, public_url=f"http://127.0.0.1:{port}") for port in ports]
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.keeper.close()
        self.inbox.__exit__()
        shutil.rmtree(self.keeper.data_dir, ignore_errors=True)
