#!/usr/bin/env bash
# Checks the example gateways against types generated from wit/.
source "$(dirname "$0")/lib.sh"

npm --prefix "$ROOT/plugins/examples/javascript" run --silent check

cd "$ROOT/plugins/examples/python"
rm -rf generated
componentize-py --wit-path wit --world cashpay bindings generated
MYPYPATH=generated mypy --strict --follow-imports=silent ./*.py
