import contextlib
import fcntl
import itertools
import shutil

import pytest

from harness import GATEWAYS, Hub, Receiver
from harness.browser import running_chromium, watched_page

pytest.register_assert_rewrite(*(f"{gateway}_gateway" for gateway in GATEWAYS))

# Their files share fixtures that take minutes to make.
KEPT_TOGETHER = ("sdks", "plugins")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """In a parallel run, one process takes a whole file, whose tests may share a hub."""
    for item in items:
        folder = item.path.parent.name
        item.add_marker(pytest.mark.xdist_group(folder if folder in KEPT_TOGETHER else f"{folder}.{item.path.stem}"))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    """A reader-writer lock across processes. While a test waits to be alone it holds `entry`, so no other begins."""
    with open(item.config.inipath) as entry, open(__file__) as running:
        fcntl.flock(entry, fcntl.LOCK_EX)
        fcntl.flock(running, fcntl.LOCK_EX if item.get_closest_marker("alone") else fcntl.LOCK_SH)
        fcntl.flock(entry, fcntl.LOCK_UN)
        return (yield)


@contextlib.contextmanager
def running_hub(folder, **settings):
    with Hub(folder, **settings) as hub:
        yield hub
    # The logs stay for whoever looks into a failure; a cluster is too large to.
    shutil.rmtree(hub.data_dir, ignore_errors=True)


_shared = []


@pytest.fixture(scope="session")
def hub(tmp_path_factory):
    """The hub that most tests share. Never stop it or change what other tenants see."""
    with running_hub(tmp_path_factory.mktemp("hub")) as hub:
        _shared.append(hub)
        yield hub
        _shared.clear()


@pytest.fixture(scope="module", autouse=True)
def _forget_open_payments():
    """On the tests' schedule, the shared hub would go on looking up what a file left open, every second."""
    yield
    for hub in _shared:
        hub.sql("""UPDATE apipay.payment_intents SET due_at = NULL WHERE id IN (
                       SELECT id FROM apipay.payment_intents WHERE due_at IS NOT NULL FOR UPDATE SKIP LOCKED)""")


@pytest.fixture
def tenant(hub):
    return hub.tenant()


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


def _starter(folder):
    numbers = itertools.count()
    with contextlib.ExitStack() as hubs:
        yield lambda **settings: hubs.enter_context(running_hub(folder / f"hub{next(numbers)}", **settings))


@pytest.fixture
def start_hub(tmp_path):
    """Starts a hub of the test's own, with the given settings."""
    yield from _starter(tmp_path)


@pytest.fixture(scope="module")
def start_module_hub(tmp_path_factory):
    """The same, for a fixture that a whole module shares."""
    yield from _starter(tmp_path_factory.mktemp("module"))


@pytest.fixture(scope="module")
def impatient_hub(start_module_hub):
    """A hub that soon gives up on a gateway's answer, and soon asks a person."""
    return start_module_hub(gateway_timeout="8s", review_after="1s")


@pytest.fixture(scope="module")
def chromium():
    """Not for the session: Playwright runs an event loop in this thread, which would break tests that use asyncio."""
    with running_chromium() as chromium:
        yield chromium


@pytest.fixture
def open_page(chromium):
    """Opens a browser page. Keyword arguments go to Playwright's `new_context`, such as `locale` and `viewport`."""
    with contextlib.ExitStack() as pages:
        yield lambda **options: pages.enter_context(watched_page(chromium, **options))
