# Publishes the book with GitHub Pages. docs/instructors/publishing.md says how to turn it on.
name: pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  export:
    # A push does nothing until Pages has been turned on.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest # it comes with Chrome and npm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Export the book
        env:
          LESSONS: ${{ vars.LESSONS }} # such as "0 2 5 6"; with none, the whole course
        run: |
          read -ra lessons <<< "${LESSONS//[$'\r\n']/ }"
          python run.py course export --to site -- "${lessons[@]}"
      - name: Keep the old site if Python for the browser could not be fetched
        run: ls site/live/pyodide-*/pyodide.asm.wasm
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: export
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
