name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: .ci/tests

  platforms:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    container: # Ubuntu has neither firefox-esr nor micromamba
      image: mambaorg/micromamba:2-debian12-slim
      options: --user root --shm-size 2g
    steps:
      - uses: actions/checkout@v7
      - run: .ci/platforms

  desktops:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m tests
