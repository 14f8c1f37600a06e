# Publishes the library with its stored verdicts. In the repository's Settings, set Pages' source to GitHub Actions.
name: Publish the site

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}

jobs:
  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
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
      - name: Build the site
        run: lcgen site --out site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
