# For a tag such as v0.1.0, builds the archives, the wheels and the one-file site, and puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUST: "1.95"

defaults:
  run:
    shell: bash

jobs:
  # The scripts need Linux, so every platform's notices are written here.
  notices:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install "$RUST" --profile minimal && rustup default "$RUST"
      - name: Check that the tag is the version
        run: |
          package=$(cargo pkgid --package bachet-cli)
          test "$GITHUB_REF_NAME" = "v${package##*[#@]}"
      - name: Write the wheels' notices
        run: |
          mkdir notices
          for platform in {x86_64,aarch64}-{unknown-linux-gnu,apple-darwin} x86_64-pc-windows-msvc; do
            scripts/licences bachet-py "$platform" > "notices/$platform"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: notices
          path: notices

  build:
    needs: notices
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, platform: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, platform: aarch64-unknown-linux-gnu }
          - { os: windows-latest, platform: x86_64-pc-windows-msvc, suffix: .exe }
          - { os: macos-latest, platform: aarch64-apple-darwin }
          - { os: macos-15-intel, platform: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      PLATFORM: ${{ matrix.platform }}
      PROGRAM: target/dist/bachet${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Rust
        run: rustup toolchain install "$RUST" --profile minimal && rustup default "$RUST"

      # The kernels differ by processor.
      - name: Test the library
        run: cargo test --locked --package bachet

      - name: Build the program, and see it solve
        run: |
          cargo build --profile dist --locked
          test "$("$PROGRAM" josephus 41 3)" = 31
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.platform }}
          path: ${{ env.PROGRAM }}

      - uses: actions/download-artifact@v4
        with:
          name: notices
          path: notices
      - name: Put the notices in the package
        run: cp "notices/$PLATFORM" python/bachet/LICENSE-THIRD-PARTY
      # On Linux this builds in a container with an old C library, so it has a folder of its own.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.platform }}
          rust-toolchain: ${{ env.RUST }}
          manylinux: "2_28"
          args: --profile dist --target-dir target/wheel --out wheels
      - name: Test the wheel
        run: |
          python -m pip install --requirement tests/python/requirements.txt wheels/*.whl
          python -m pytest
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.platform }}
          path: wheels

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install "$RUST" --profile minimal --target wasm32-unknown-unknown && rustup default "$RUST"
      - uses: actions/download-artifact@v4
        with:
          path: built
      - name: Make the archives and the one-file site
        run: |
          mkdir release
          for folder in built/program-*; do
            archive=$(scripts/package "${folder#built/program-}" "$folder"/bachet*)
            cp "$archive" release
          done
          cp built/wheel-*/*.whl target/bachet.html release
          cd release
          sha256sum -- * > ../SHA256SUMS
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes release/* SHA256SUMS
