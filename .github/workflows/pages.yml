name: Site

# It is off until the Actions variable PUBLISH_SITE is true. docs/site.md says how to turn it on.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    if: vars.PUBLISH_SITE == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - uses: mamba-org/setup-micromamba@v3
      - run: site/build dist
        env:
          SIMJUDGE_ADDRESS: ${{ github.server_url }}/${{ github.repository }}#install
      - uses: actions/upload-pages-artifact@v4
        with: { path: dist }

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
