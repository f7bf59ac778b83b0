# A tag like v2.1.0 builds and tries the downloads, attaches them to a release, and publishes the site.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 150
    container:
      image: debian:12
      options: --init --shm-size 2g
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Check that the tag is the version
        run: grep -F "project(make24 VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - name: Build and try the downloads
        run: |
          git config --global --add safe.directory '*'
          scripts/release.sh
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  release:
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
          name: dist
          path: dist
      - name: Attach the downloads
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "make24 ${GITHUB_REF_NAME#v}" \
              --notes "README.md says which file is for whom, and CHANGELOG.md says what is new."
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
