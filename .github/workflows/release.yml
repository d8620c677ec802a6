# A tag such as v1.2.0 is tested, and then published: the phone app to Pages, and the Foundry module as a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency:
  group: release

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22

      # Foundry goes by the manifest's version, which is the package's.
      - name: Check that the tag is the package's version
        run: |
          version=$(python -c 'import tomllib; print(tomllib.load(open("pyproject.toml", "rb"))["project"]["version"])')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but pyproject.toml says $version."
            exit 1
          fi

      - name: Test
        run: |
          ./test
          ./test -m slow tests/cli/test_build_web.py tests/browser/test_pocket.py

      - name: Build
        run: |
          releases="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
          .venv/bin/dicehall build web --out dist/web
          .venv/bin/dicehall build foundry --out dist/foundry \
            --manifest-url "$releases/latest/download/module.json" \
            --download-url "$releases/download/$GITHUB_REF_NAME/dicehall.zip"

      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - uses: actions/upload-artifact@v4
        with:
          name: foundry
          path: |
            dist/foundry/dicehall.zip
            dist/foundry/module.json
          if-no-files-found: error

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  foundry:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: foundry
      # A release that was drawn up on GitHub exists before its tag is pushed.
      - name: Attach the module to the release
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" dicehall.zip module.json --clobber
          else
            gh release create "$GITHUB_REF_NAME" dicehall.zip module.json --verify-tag --generate-notes
          fi
