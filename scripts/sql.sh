#!/usr/bin/env bash
# Rewrites .sqlx, where the compiler finds the types of each query. Any arguments go to `cargo check`.
source "$(dirname "$0")/lib.sh"

cd "$ROOT"
# sqlx's macros write here. host/db reads the variable too, so a new folder has cargo check every query again.
SQLX_OFFLINE_DIR=$(mktemp -d)
trap 'rm -rf "$SQLX_OFFLINE_DIR"' EXIT
export SQLX_OFFLINE_DIR SQLX_OFFLINE=false
scripts/with-schema cargo check --locked --workspace --all-targets "$@"

mkdir -p .sqlx
rm -f .sqlx/query-*.json
cp "$SQLX_OFFLINE_DIR"/query-*.json .sqlx
