name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Every check, on Linux
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the programs that the tests drive
        run: sudo apt-get update -qq && sudo apt-get install -y -qq libreoffice-calc postgresql nginx-light webkit2gtk-driver xvfb
      - run: make test

  play:
    name: Start and play, on ${{ matrix.os }} with Python ${{ matrix.python }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    env:
      SUNDOWN_PURE: "1" # The wheels' workflow compiles.
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python scripts/start_and_play.py python scripts/tasks.py play
      - name: A second start keeps .venv
        shell: bash
        run: |
          touch .venv/kept
          python scripts/start_and_play.py python scripts/tasks.py play
          test -f .venv/kept
