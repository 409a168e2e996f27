#!/usr/bin/env bash
# The download holds the changelog, FreeType's credit, each library's notice, and each licence that a notice cites.
# shellcheck source=tests/windows/common.sh
source "$(dirname "$0")/common.sh"
unpack
cd "$folder"

[[ -s CHANGELOG.md ]] || fail "there is no changelog"
grep -q 'The FreeType Project' README.txt || fail "FreeType has no credit"
for notice in fruitdrop quicksand soundfont libsdl2{,-image,-ttf} yuv2rgb freetype harfbuzz sqlite3 libexif fmtlib \
    lib{cli11,utfcpp,stb}-dev nlohmann-json3-dev gcc-mingw-w64-base mingw-w64-common nsis-common; do
    [[ -s licences/$notice.txt ]] || fail "the notice of $notice is missing"
done
for licence in /usr/share/common-licenses/*; do
    if grep -qrP "common-licenses/\Q${licence##*/}\E(?![-.]?\w)" licences; then
        cmp "$licence" "licences/${licence##*/}" || fail "a notice cites $licence"
    fi
done
