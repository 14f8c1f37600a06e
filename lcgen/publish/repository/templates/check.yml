# Judges the solutions that a pull request changes, and no others.
name: Check solutions

on: pull_request

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      # HEAD is the pull request merged into its target, so HEAD^ is the target.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: .github/requirements.txt
      - name: Install lcgen
        run: python -m pip install --requirement .github/requirements.txt
      # To get a newer dataset, change the key in both workflows.
      - uses: actions/cache@v5
        with:
          path: dataset/merged_problems*
          key: dataset-1
      - name: Get the problems
        run: test -f dataset/merged_problems.json || lcgen dataset fetch
      - name: Install the toolchains of the changed solutions
        shell: bash
        run: |
          languages=$(lcgen verify --changed HEAD^ --dry-run | cut -d/ -f2 | sort -u)
          if grep -qx racket <<< "$languages" && ! command -v racket; then
            sudo apt-get update && sudo apt-get install --yes racket
          fi
          xargs --no-run-if-empty lcgen toolchains install <<< "$languages"
      - name: Judge the changed solutions
        run: lcgen verify --changed HEAD^
