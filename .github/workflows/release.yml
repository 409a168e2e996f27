# On a tag such as v1.2.0: runs the checks, makes the downloads, attaches them to a draft release,
# and publishes the game for the browser.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read
  pages: read

jobs:
  build:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests of the window leave orphans for an init process to collect.
      options: --init
    timeout-minutes: 120
    steps:
      - name: Install Git, so that the checkout is a repository
        run: |
          apt-get update
          apt-get install -y --no-install-recommends bzip2 ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        run: grep -F "project(fruitdrop VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/configure-pages@v5
        id: pages
      - name: Run the checks
        run: .ci/run
      - name: Run all the tests under Wine
        run: PRESET=strict scripts/test-windows
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/release/web
      - name: Make the Windows downloads
        run: scripts/release windows "-DFRUITDROP_WEB_ADDRESS=${{ steps.pages.outputs.base_url }}/"
      - name: Make the Linux downloads
        run: >-
          scripts/release linux
          "-DFRUITDROP_WEB_ADDRESS=${{ steps.pages.outputs.base_url }}/"
          "-DFRUITDROP_HOMEPAGE=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          "-DFRUITDROP_PICTURES=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/raw/$GITHUB_REF_NAME/docs/pictures"
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/release/fruitdrop*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag ./*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
