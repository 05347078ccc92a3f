# Checks a pull request with the quick tests. The Pages workflow runs all of them once it is merged.
name: Quick tests

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: quick-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/star-halma
            ~/.cargo/registry
            target
          key: quick-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'crates/xtask/src/setup.rs', 'crates/xtask/src/setup/*.rs') }}
          restore-keys: quick-${{ runner.os }}-
      # CI=true is set here, so nothing may be skipped. The runner has Rust, Node.js and Chromium.
      - name: Install the other test tools
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends fonts-dejavu-core php-cli php-codesniffer
      - run: cargo xtask test --quick
