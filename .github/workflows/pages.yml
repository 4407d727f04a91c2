name: Publish a release

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency:
  group: pages

jobs:
  freeze:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Earlier releases are on the gh-pages branch.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14" # Pyodide's own, so that pyodide-build can compile for it.
      - id: pages
        uses: actions/configure-pages@v6
      - name: Check that the tag is the release's number
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import rules_engine as e; print(e.__version__)')"
      - run: make test
      - name: Freeze the release
        env:
          ELDEST_SITE_URL: ${{ vars.ELDEST_SITE_URL || steps.pages.outputs.base_url }}
          ELDEST_REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
          ELDEST_CORRECTIONS: ${{ vars.ELDEST_CORRECTIONS || format('{0}/{1}/issues/new', github.server_url, github.repository) }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          make release
          git push origin gh-pages

  # A job of its own, so that it can be run again without freezing again.
  deploy:
    needs: freeze
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: gh-pages
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .
      - id: deployment
        uses: actions/deploy-pages@v5
