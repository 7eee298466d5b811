name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  every-check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      SIMJUDGE_REQUIRE_TOOLS: 1
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.11
            3.13
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: cargo test --locked
      - run: cargo test --locked --test programs
