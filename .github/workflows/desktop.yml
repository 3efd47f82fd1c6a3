name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - name: Give the studio a display, fonts and its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb fonts-noto-cjk
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run check
        if: runner.os == 'Linux'
      - run: npm test
      - run: npm audit --audit-level=high
        if: runner.os == 'Linux'

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            targets: tar.gz deb AppImage
            pk: linux-unpacked/resources/bin/pk
          - os: macos-latest
            targets: dmg
            pk: mac-arm64/PK Studio.app/Contents/Resources/bin/pk
          - os: windows-latest
            targets: nsis
            pk: win-unpacked/resources/bin/pk
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - run: npm run dist -- ${{ matrix.targets }}
      - name: Run the packaged pk
        env:
          PK: ${{ github.workspace }}/dist/${{ matrix.pk }}
        run: |
          cp -R seed/demo "$RUNNER_TEMP/demo"
          cd "$RUNNER_TEMP/demo"
          "${PK//\\//}" search clock | grep rule-pass-the-clock
          "${PK//\\//}" graph
      - uses: actions/upload-artifact@v4
        with:
          name: pk-studio-${{ runner.os }}
          path: |
            dist/pk-studio-*
            !dist/*.blockmap
          if-no-files-found: error
