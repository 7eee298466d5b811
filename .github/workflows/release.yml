name: Release

# Run by hand, it builds and tries everything, and publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Zig links against glibc 2.17, whatever the runner has.
          - { os: ubuntu-latest, options: --zig --compatibility manylinux2014 }
          - { os: ubuntu-24.04-arm, options: --zig --compatibility manylinux2014 }
          - { os: macos-15-intel }
          - { os: macos-latest }
          # A static runtime, so that the program needs no Visual C++ redistributable.
          - { os: windows-latest, flags: -C target-feature=+crt-static }
          - { os: windows-11-arm, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: actions/setup-python@v6
        with: { python-version: "3.13" }
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: pip install 'maturin<2'
      - if: runner.os == 'Linux'
        run: pip install 'maturin[zig]<2'
      - run: maturin build --profile dist --strip --out dist ${{ matrix.options }}
      - name: Install the wheel, and judge a program
        run: |
          pip install --no-index --find-links dist simjudge
          simjudge judge gears crates/problems/src/gears/gears.py
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl

  github:
    needs: [ci, wheel]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with: { pattern: wheel-*, path: dist, merge-multiple: true }
      - run: python3 .ci/pack.py dist
      - if: github.event_name == 'push'
        run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  # docs/releasing.md says how to turn it on.
  pypi:
    if: github.event_name == 'push' && vars.PUBLISH_TO_PYPI == 'true'
    needs: [ci, wheel]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with: { pattern: wheel-*, path: dist, merge-multiple: true }
      - uses: pypa/gh-action-pypi-publish@release/v1
