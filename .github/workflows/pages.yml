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
      - run: make test test-publishing
      - run: make texts
      - name: Freeze the release
        env:
          ELDEST_SITE_URL: ${{ vars.ELDEST_SITE_URL || steps.pages.outputs.base_url }}
          ELDEST_REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
          ELDEST_CORRECTIONS: ${{ vars.ELDEST_CORRECTIONS || format('{0}/{1}/issues/new', github.server_url, github.repository) }}
          GH_TOKEN: ${{ github.token }}
        # The site with the texts is attached to the release, and so stays out of the history.
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          make release
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes ""
          gh release upload "$GITHUB_REF_NAME" "dist/site-${GITHUB_REF_NAME#v}.tar.gz" --clobber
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
      - name: Put in each release's site with the texts, if it has one
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tags=$(gh api --paginate "repos/$GITHUB_REPOSITORY/releases" \
            --jq '.[] | select(any(.assets[]; .name | startswith("site-"))) | .tag_name')
          for tag in $tags; do
            number=${tag#v}
            test -d "$number" || continue
            gh release download "$tag" --pattern "site-$number.tar.gz" --dir "$RUNNER_TEMP"
            rm -r -- "$number"
            tar --extract --gzip --file "$RUNNER_TEMP/site-$number.tar.gz" "$number"
          done
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .
      - id: deployment
        uses: actions/deploy-pages@v5
