import fcntl
import os
import random
import re
import resource
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from harness.waiting import PATIENCE, eventually

ROOT = Path(__file__).resolve().parents[2]
GATEWAYS = re.findall(r"(?m)^([\w-]+)-simulator\.path", (ROOT / "plugins/bundled/Cargo.toml").read_text())
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
BINARY = Path(os.environ.get("APIPAY_BINARY", TARGET / "debug/apipay")).resolve()
CACHE = Path(os.environ.get("APIPAY_CACHE", Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "apipay"))

_port_locks = []


def free_port():
    """A port that stays this test run's, even while its server restarts.

    It lies below the range that the kernel hands out, and a lock file keeps other runs away from it.
    """
    folder = Path(tempfile.gettempdir()) / f"apipay-test-ports-{os.getuid()}"
    folder.mkdir(exist_ok=True)
    while True:
        port = random.SystemRandom().randrange(10000, 20000)
        lock = os.open(folder / str(port), os.O_CREAT | os.O_RDWR)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", port))
        except OSError:
            os.close(lock)
        else:
            _port_locks.append(lock)
            return port


def allow_many_files():
    """For this process and those that it starts, which are to hold thousands of connections."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))


def environment(settings):
    """This process's environment with only these settings: `rate_limit=5` is APIPAY_RATE_LIMIT, None is unset."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("APIPAY_", "OTEL_"))}
    given = {f"APIPAY_{name.upper()}": value for name, value in settings.items() if value is not None}
    return inherited | {name: str(v).lower() if isinstance(v, bool) else str(v) for name, v in given.items()}


def apipay(*args, check=True, cwd=None, input=None, timeout=PATIENCE, **settings):
    """Runs a command of the binary to its end. Other keyword arguments are settings."""
    command = [BINARY, *map(str, args)]
    env = environment(settings)
    done = subprocess.run(command, env=env, cwd=cwd, input=input or "", capture_output=True, text=True, timeout=timeout)
    assert not check or done.returncode == 0, f"apipay {args[0]} gave {done.returncode}:\n{done.stdout}\n{done.stderr}"
    return done


class Process:
    """A server whose output goes to a file. As a context manager it starts and stops."""

    def __init__(self, command, log_path, settings=None, **popen):
        self.command = [str(part) for part in command]
        self.log_path = Path(log_path)
        self.settings = settings or {}
        self.popen = popen
        self.process = None

    def __enter__(self):
        return self if self.running else self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def is_ready(self):
        return True

    def start(self):
        with self.log_path.open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.process = subprocess.Popen(self.command, env=environment(self.settings), **streams, **self.popen)
        try:
            eventually(lambda: not self.running or self.is_ready(), f"{self.command} to be ready", 2 * PATIENCE)
            assert self.running, f"{self.command} gave {self.process.returncode}:\n{self.logs()[-4000:]}"
        except BaseException:
            self.stop()
            raise
        return self

    def stop(self):
        """Asks it to stop, waits, and returns its exit code."""
        if self.running:
            self.process.send_signal(signal.SIGTERM)
            try:
                self.process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                self.kill()
                raise
        return self.process and self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self, **settings):
        """Stops it if it runs, and starts it at the same address with these settings changed."""
        if self.running:
            self.stop()
        self.settings |= settings
        return self.start()

    def logs(self):
        return self.log_path.read_text(errors="replace")


class SimulatorProcess(Process):
    def __init__(self, name, folder):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        super().__init__([BINARY, "simulator", name, "--port", port], Path(folder) / f"{name}-{port}.log")

    def is_ready(self):
        return self.url in self.logs()


def start_simulator(name, folder):
    """A gateway simulator of its own at `.url`, which outlives any hub. Use it in a `with`."""
    return SimulatorProcess(name, folder).start()
