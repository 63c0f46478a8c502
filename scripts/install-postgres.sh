#!/usr/bin/env bash
# Installs PostgreSQL's programs, from which `apipay dev` and the tests make clusters of their own.
source "$(dirname "$0")/lib.sh"

need "PostgreSQL 15 or newer" postgres_bin postgresql postgresql@17
