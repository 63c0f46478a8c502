"""Runs a gateway's flows through a private hub against the vendor's own test environment.

Each gateway is a module of this package with:
    VARIABLES          each setting of the account, and the environment variable that gives it
    FIXED              the settings that are the same for everyone
    SIMULATED          values for the variables that the simulator takes
    refusal(settings)  why these credentials must not be used, if they are not test ones
    play_buyer(url)    pays on the simulator's page, where a person would pay on the vendor's
    FLOWS              functions that take a `Run` and raise if the gateway does not behave
"""

import argparse
import importlib
import os
import pkgutil
import sys
import tempfile
from pathlib import Path
from types import ModuleType

from harness import Hub
from live.run import Run

GATEWAYS = sorted({module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])} - {"__main__", "run"})


def read_settings(gateway: ModuleType, simulated: bool) -> dict[str, str]:
    given = {name: os.environ.get(variable, "").strip() for name, variable in gateway.VARIABLES.items()}
    settings = (gateway.SIMULATED if simulated else {}) | {name: value for name, value in given.items() if value}
    if missing := [variable for name, variable in gateway.VARIABLES.items() if name not in settings]:
        sys.exit(f"Set {' and '.join(missing)} to your test credentials.")
    if refusal := gateway.refusal(settings):
        sys.exit(refusal)
    return gateway.FIXED | settings


def count_failures(gateway: ModuleType, run: Run) -> int:
    failures = 0
    for flow in gateway.FLOWS:
        name = flow.__name__.replace("_", " ")
        try:
            flow(run)
        except AssertionError as error:
            failures += 1
            print(f"FAILED  {name}: {error}", flush=True)
        else:
            print(f"ok      {name}", flush=True)
    return failures


def main() -> None:
    parser = argparse.ArgumentParser(prog="make live-check", description=__doc__.splitlines()[0])
    parser.add_argument("gateway", choices=GATEWAYS, help="given as GATEWAY=...")
    parser.add_argument("--simulator", action="store_true", help="rehearse against the built-in simulator")
    arguments = parser.parse_args()
    gateway = importlib.import_module(f"live.{arguments.gateway}")
    settings = read_settings(gateway, arguments.simulator)

    # A vendor is asked at the hub's normal pace, and not at that of the tests.
    with tempfile.TemporaryDirectory() as folder, Hub(folder, reconcile_schedule=None) as hub:
        try:
            run = Run(hub, arguments.gateway, settings, gateway.play_buyer if arguments.simulator else None)
            run.check_credentials()
        except AssertionError as error:
            sys.exit(f"The hub does not take these credentials for a test account: {error}")
        failures = count_failures(gateway, run)
    where = "the simulator" if arguments.simulator else "the vendor's test environment"
    print(f"{len(gateway.FLOWS) - failures} of {len(gateway.FLOWS)} flows passed against {where}.")
    sys.exit(1 if failures else 0)


main()
