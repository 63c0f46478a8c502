name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  schedule:
    # Advisories appear without any commit.
    - cron: "17 5 * * 1"

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - run: make test

  packages:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - run: make test-dist manual
      - uses: actions/upload-artifact@v4
        with: {name: dist, path: dist}

  dependencies:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked cargo-audit && cargo audit
      - run: pipx run pip-audit --requirement tests/requirements.txt
      - run: npm audit --audit-level high

  secrets:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0}
      - run: docker run --rm --volume "$PWD:/repo" ghcr.io/gitleaks/gitleaks:v8.28.0 git --redact --verbose /repo

  coverage:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    continue-on-error: true
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - run: rustup component add llvm-tools && cargo install --locked cargo-llvm-cov && make test-tools
      - name: Run the tests against an instrumented binary
        run: |
          eval "$(cargo llvm-cov show-env --export-prefix)"
          scripts/with-schema cargo test --locked --workspace
          cargo build --locked --workspace --bin apipay
          scripts/pytest || echo "::warning::some tests failed under instrumentation"
          cargo llvm-cov report --html
          { echo '```'; cargo llvm-cov report; echo '```'; } >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with: {name: coverage, path: target/llvm-cov/html}

  # The one check to require. It must run when others fail, since a skipped check counts as passed.
  required:
    if: always()
    needs: [test, packages, dependencies, secrets]
    runs-on: ubuntu-24.04
    steps:
      - if: contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled')
        run: exit 1
