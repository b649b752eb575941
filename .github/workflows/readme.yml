# Runs the two commands at the top of the README, as it gives them for each system.
name: README commands

on: [push, pull_request]

permissions:
  contents: read

jobs:
  install-and-test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Install, and run the sample
        if: runner.os != 'Windows'
        run: python3 -m venv .venv && .venv/bin/python -m pip install -q . && .venv/bin/poker report samples/deck.txt
      - name: Run the tests
        if: runner.os != 'Windows'
        run: python3 -m venv .venv && .venv/bin/python -m pip install -q -e ".[test]" && .venv/bin/python -m pytest -q

      - name: Install, and run the sample, in PowerShell
        if: runner.os == 'Windows'
        shell: powershell
        run: py -m venv .venv; .venv\Scripts\python -m pip install -q .; .venv\Scripts\poker report samples\deck.txt
      - name: Run the tests, in PowerShell
        if: runner.os == 'Windows'
        shell: powershell
        run: py -m venv .venv; .venv\Scripts\python -m pip install -q -e ".[test]"; .venv\Scripts\python -m pytest -q
