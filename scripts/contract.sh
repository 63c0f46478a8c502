#!/usr/bin/env bash
# contract.sh STEP [CHECKOUT]: writes or checks the OpenAPI documents and what is made from them. See sdks/README.md.
source "$(dirname "$0")/lib.sh"
shopt -s nullglob

usage="usage: contract.sh write|record|documents|models|lint|compatible [CHECKOUT]"
binary=$(cd "$ROOT" && realpath "${APIPAY_BINARY:-${CARGO_TARGET_DIR:-target}/debug/apipay}" 2>/dev/null) || binary=
cd "${2:-$ROOT}"

apipay() {
    [ -x "$binary" ] || die "there is no binary. Run: cargo build --workspace --bin apipay"
    "$binary" "$@"
}

print_documents() {
    mkdir -p "$1"
    for api in merchant admin; do
        document=$(apipay openapi $api)
        printf '%s\n' "$document" >"$1/$api.json"
    done
}

generate() {
    PYTHONPATH=$ROOT/sdks python -m generator openapi/merchant.json sdks "$@"
}

# oasdiff takes an event's body for a request that clients send. They read it, so it is compared as an answer.
with_events_as_answers() {
    python -c '
import json, sys
document = json.load(sys.stdin)
for event in document.get("webhooks", {}).values():
    event["post"]["responses"] = {"200": {"description": "", "content": event["post"].pop("requestBody")["content"]}}
json.dump(document, sys.stdout)'
}

case ${1:-} in
write)
    print_documents openapi
    generate
    ;;
record)
    version=$(apipay --version)
    print_documents "tests/releases/${version#* }/openapi"
    ;;
documents)
    for api in merchant admin; do
        apipay openapi $api | diff -u "openapi/$api.json" - >&2 || die "openapi/$api.json is stale. Run: make contract"
    done
    ;;
models)
    generate --check
    ;;
lint)
    "$ROOT/openapi/node_modules/.bin/spectral" lint --ruleset openapi/spectral.yaml --fail-severity hint openapi/{merchant,admin}.json
    ;;
compatible)
    released=$(printf '%s\n' tests/releases/*/openapi | sort -V | tail -n 1)
    [ -n "$released" ] || { echo "No release is recorded, so there is nothing to break."; exit; }
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    for api in merchant admin; do
        with_events_as_answers <"$released/$api.json" >"$work/released.json"
        with_events_as_answers <"openapi/$api.json" >"$work/current.json"
        oasdiff breaking --flatten-allof --severity-levels openapi/severity.txt --fail-on WARN "$work"/{released,current}.json ||
            die "openapi/$api.json breaks clients of $released/$api.json"
    done
    ;;
*)
    die "$usage"
    ;;
esac
