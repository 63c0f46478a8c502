"""Components for tests: the fixtures in tests/fixtures, the bundled plugins, and other versions of both."""

import fcntl
import functools
import hashlib
import json
import subprocess
import uuid

from harness.api import expect
from harness.process import BINARY, ROOT, TARGET, environment

BUILT = TARGET / "test-components"
# Every Rust plugin that a test builds shares this folder, so that the SDK's dependencies are compiled once.
CARGO_SETTINGS = {"CARGO_TARGET_DIR": str(TARGET / "plugins")}
VARIANT_SPEC = b'{"id":"variant","version":"1.0.0"}'.ljust(256)


def built_once(name, sources, build):
    """The path of a component. `build` returns its bytes, and runs only when a file under `sources` has changed."""
    files = sorted(file for source in sources for file in [source, *source.rglob("*")] if file.is_file())
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    path = BUILT / f"{name}-{digest[:16]}.wasm"
    BUILT.mkdir(parents=True, exist_ok=True)
    with (BUILT / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            partial = path.with_suffix(".partial")
            partial.write_bytes(build())
            partial.rename(path)
    return path


@functools.cache
def fixture(name):
    """The component of a folder in tests/fixtures."""
    folder = ROOT / "tests/fixtures" / name

    def build():
        subprocess.run([BINARY, "plugin", "build", folder], env=environment({}) | CARGO_SETTINGS, check=True)
        return (folder / f"dist/{name}.wasm").read_bytes()

    shared = ("plugins/sdk/src", "wit", "tests/fixtures/wit-1.0.0", "Cargo.lock")
    return built_once(name, [folder / "src", *(ROOT / path for path in shared)], build).read_bytes()


def bundled(plugin):
    """The component that the binary carries."""
    builds = BINARY.parent.glob(f"build/apipay-*/out/{plugin}.wasm")
    return max(builds, key=lambda path: path.stat().st_mtime).read_bytes()


def patched(component, old, new):
    """A copy with each `old` replaced by `new`, which must be as long so that nothing moves."""
    assert old in component and len(old) == len(new), (old, new)
    return component.replace(old, new)


def with_version(component, old, new):
    return patched(component, old.encode(), new.encode())


def variant(plugin_id, version, **spec):
    """A gateway that approves every token, unless `spec` says otherwise: see `Spec` in tests/fixtures/variant."""
    text = json.dumps({"id": plugin_id, "version": version} | spec)
    return patched(fixture("variant"), VARIANT_SPEC, text.encode().ljust(len(VARIANT_SPEC)))


def new_plugin_id():
    """Versions and rollouts belong to the whole hub, so a test that changes them uses a plugin of its own."""
    return f"acme-{uuid.uuid4().hex[:8]}"


def upload(admin, component, **options):
    """The response to an upload by this admin client."""
    headers = {"Content-Type": "application/wasm"}
    return admin.post("/admin/v1/plugins", content=component, params=options, headers=headers, key=None)


def publish(hub, component, **options):
    """The published version, whether or not the hub had these bytes already."""
    return expect(upload(hub.admin, component, **options))
