name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  every-check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          # A static runtime, so that the binary needs no Visual C++ redistributable.
          - { os: windows-latest, name: windows-x86_64, suffix: .exe, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      RUSTFLAGS: ${{ matrix.flags }}
      SIMJUDGE_REQUIRE_TOOLS: 1
      SUFFIX: ${{ matrix.suffix }}
      NAME: ${{ matrix.name }}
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
      - run: cargo build --locked --release
      - name: Pack the binary
        run: |
          mkdir simjudge
          cp -R "target/release/simjudge$SUFFIX" samples LICENSE README*.md simjudge
          if [ -n "$SUFFIX" ]; then 7z a "simjudge-$NAME.zip" simjudge; else tar -czf "simjudge-$NAME.tar.gz" simjudge; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: simjudge-${{ matrix.name }}.*

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [every-check, test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" simjudge-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
