# Runs every test, then publishes the tested dist/ on GitHub Pages.
# In the repository's settings, set Pages → Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/star-halma
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'crates/xtask/src/setup.rs', 'crates/xtask/src/setup/*.rs') }}
      # CI=true is set here, so nothing may be skipped. The runner has Rust, Node.js, Chromium and Firefox.
      - name: Install the other test tools
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb fonts-dejavu-core unzip nginx apache2-bin \
            wordpress wordpress-l10n wordpress-theme-twentytwentythree php-cli php-gd php-mbstring php-mysql php-xml php-zip \
            php-codesniffer mariadb-server-core mariadb-client-core
          go install github.com/rhysd/actionlint/cmd/actionlint@latest
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: cargo xtask test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
