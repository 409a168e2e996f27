# On a tag such as v1.2.0: runs the checks, makes the downloads, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests of the window leave orphans for an init process to collect.
      options: --init
    timeout-minutes: 90
    steps:
      - name: Install Git, so that the checkout is a repository
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        run: grep -F "project(fruitdrop VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - name: Run the checks, which also make the Windows downloads
        run: .ci/run
      - name: Make the Linux downloads
        run: >-
          scripts/release linux
          "-DFRUITDROP_HOMEPAGE=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          "-DFRUITDROP_PICTURES=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/raw/$GITHUB_REF_NAME/docs/pictures"
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/release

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
