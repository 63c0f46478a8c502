# The toolchain is the only thing to install by hand; scripts/ installs the rest or names what it could not.

CARGO_TARGET_DIR ?= target
export CARGO_TARGET_DIR
# Cargo would take make's limit on jobs for its own.
CARGO = env MAKEFLAGS= MFLAGS= cargo
# The end-to-end tests spend much of their time waiting, so three processes suit two cores.
WORKERS ?= 3
ON_RELEASE = APIPAY_BINARY="$(CARGO_TARGET_DIR)/release/apipay" scripts/run-module

.PHONY: run build test check checked-binary sql lint bench faults simulate test-dist live-check dist manual contract freeze
.PHONY: build-tools check-tools python-tools test-tools

run: build ## Start the whole hub on loopback; pass flags as ARGS="--port 9000"
	@scripts/install-postgres.sh
	@exec "$(CARGO_TARGET_DIR)/release/apipay" dev $(ARGS)

build: build-tools ## target/release/apipay, with the bundled plugins inside
	$(CARGO) build --locked --release --bin apipay

# Installing mostly waits for the network, so it goes beside the build. What both need is installed first.
test: check-tools ## Every check and test; pass pytest's flags as ARGS="-k refund"
	@$(MAKE) --no-print-directory --jobs 2 checked-binary lint
	scripts/pytest --numprocesses $(WORKERS) --dist loadgroup --durations 20 $(ARGS)

check: check-tools ## The quick loop: Rust's formatter, linter and tests alone
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets -- --deny warnings
	scripts/with-schema $(CARGO) test --locked --workspace

# With --tests, libraries get the features that they had for `cargo test`, and are not compiled again.
checked-binary: check
	$(CARGO) build --locked --workspace --bin apipay --tests

sql: check-tools ## Rewrite .sqlx, after a change to a query or a migration
	scripts/sql.sh

lint: test-tools ## The linters and type checkers of every other language
	@for check in scripts/check-*.sh; do echo "$$check"; "$$check" || exit 1; done

dist: build ## The release packages, in dist/
	scripts/package.sh "$(CARGO_TARGET_DIR)/release/apipay" dist

test-dist: dist test-tools ## Install each package outside the checkout, and take a payment with it
	scripts/pytest -m dist tests/test_packages.py

bench: build python-tools ## The benchmark: ARGS="--only throughput latency overload" takes 8 minutes
	$(CARGO) build --locked --release --bin apipay-load --bin apipay-simulation
	@$(ON_RELEASE) bench $(ARGS)

faults: build python-tools ## The long fault run, about 30 minutes: ARGS="--payments 5000 --faults 25"
	@$(ON_RELEASE) faults $(ARGS)

simulate: check-tools ## Seeded payments through faults, in one process: ARGS="--payments 1000000"
	$(CARGO) build --locked --release --bin apipay-simulate
	@scripts/with-schema "$(CARGO_TARGET_DIR)/release/apipay-simulate" $(ARGS)

live-check: build python-tools ## One gateway's flows against the vendor's test environment: GATEWAY=stripe
	@$(ON_RELEASE) live $(GATEWAY) $(ARGS)

manual: build python-tools ## docs/ as a static site, in dist/manual
	scripts/build-manual.sh "$(CARGO_TARGET_DIR)/release/apipay" dist/manual

contract: build-tools ## Write the OpenAPI documents in openapi/, and the generated part of each SDK
	@scripts/install-python.sh
	$(CARGO) build --locked --workspace --bin apipay
	scripts/contract.sh write

freeze: test-tools ## Record this version's migrations, data and APIs in tests/releases, for later versions to be tested on
	$(CARGO) build --locked --workspace --bin apipay
	scripts/freeze.sh

build-tools:
	@scripts/install-build-tools.sh

check-tools: build-tools
	@scripts/install-linters.sh
	@scripts/install-postgres.sh

python-tools:
	@scripts/install-postgres.sh
	@scripts/install-python.sh

test-tools: check-tools
	@for install in scripts/install-*.sh; do "$$install" || exit 1; done
