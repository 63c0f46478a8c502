#!/usr/bin/env bash
# Records the built version in tests/releases: see docs/operations/upgrade.md.
source "$(dirname "$0")/lib.sh"

cd "$ROOT/tests"
python -m harness.release
python -m faults.unsettled
"$ROOT/scripts/contract.sh" record
