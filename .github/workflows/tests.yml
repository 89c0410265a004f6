name: tests

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # No lock file is committed, so this monthly run meets the newest releases that we allow.
    - cron: "17 5 1 * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      # The runners come with Chrome.
      - run: python run.py pytest
      - run: python run.py pytest -m exhaustive

  style:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/wheels
      - run: python run.py ruff check .
      - run: python run.py ruff format --check .
      - run: python run.py mypy
      - run: python run.py course build --check
