name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Test and lint
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq fontconfig fonts-dejavu-core libgtk-3-0
          .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: mvn -B -ntp verify
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: reports-${{ runner.os }}
          path: src/*/target/surefire-reports

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            command: Vedette/bin/vedette
            installer: deb
          # This image has WiX 3, the only one that the jpackage of Java 17 can use.
          - os: windows-2022
            command: Vedette/vedette-console.exe
            installer: msi
          - os: macos-15
            command: Vedette.app/Contents/MacOS/Vedette
            installer: dmg
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Start from the checkout
        if: runner.os != 'Windows'
        run: ./vedette scenarios
      - name: Start from the checkout, in cmd
        if: runner.os == 'Windows'
        shell: cmd
        run: vedette.cmd scenarios
      # The build opens the window once, to learn which classes a start loads.
      - name: Package
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} mvn -B -ntp -Pinstaller package
      - name: Play a turn with the packaged program
        env:
          VEDETTE: target/installer/${{ matrix.command }}
        run: |
          "$VEDETTE" new gettysburg-mcpherson target/trial.vedette
          "$VEDETTE" auto target/trial.vedette --turns 1
          "$VEDETTE" verify target/trial.vedette
      - uses: actions/upload-artifact@v4
        with:
          name: vedette-${{ matrix.installer }}
          path: target/installer/*.${{ matrix.installer }}
          if-no-files-found: error
