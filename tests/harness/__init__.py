"""Starts the built binary and talks to it as a user would."""

import sys

import pytest

pytest.register_assert_rewrite("harness.api", "harness.process", "harness.hub", "harness.tenant")

from harness.api import Api, expect, problem  # noqa: E402
from harness.hub import Hub, Node  # noqa: E402
from harness.process import BINARY, CACHE, GATEWAYS, ROOT, Process, apipay, free_port, start_simulator  # noqa: E402
from harness.receiver import Receiver  # noqa: E402
from harness.tenant import Tenant  # noqa: E402
from harness.waiting import eventually  # noqa: E402

# Each gateway's end-to-end tests are a package in its own folder, whose helpers other tests use too.
sys.path.extend(str(ROOT / "plugins" / gateway / "tests") for gateway in GATEWAYS)

__all__ = [
    "BINARY",
    "CACHE",
    "GATEWAYS",
    "ROOT",
    "Api",
    "Hub",
    "Node",
    "Process",
    "Receiver",
    "Tenant",
    "apipay",
    "eventually",
    "expect",
    "free_port",
    "problem",
    "start_simulator",
]
