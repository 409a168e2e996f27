#!/usr/bin/env bash
# An installation is complete, can be moved, and uses its own files rather than the checkout's.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix "$work/first" >/dev/null
prefix="$work/moved here"
mv "$work/first" "$prefix"
cd /

draw() {
    printf '11\n22\n' | "$prefix/bin/fruitdrop" screenshot - -o "$work/shot.png"
}
draw
test -s "$work/shot.png"

desktop-file-validate "$prefix/share/applications/fruitdrop.desktop"
test -s "$prefix/share/metainfo/org.fruitdrop.FruitDrop.metainfo.xml"
test -s "$prefix/share/icons/hicolor/scalable/apps/fruitdrop.svg"
test -s "$prefix/share/man/man6/fruitdrop.6.gz"
test -s "$prefix/share/fruitdrop/font-license.txt"
test -s "$prefix/share/doc/fruitdrop/CHANGELOG.md.gz"
if command -v dpkg >/dev/null; then
    for holder in 'Fruit Drop' 'University of Cincinnati' 'Niels Lohmann' 'Nemanja Trifunovic' 'Victor Zverovich'; do
        grep -q "$holder" "$prefix/share/doc/fruitdrop/copyright" || fail "the notice of $holder is missing"
    done
fi

# The public headers need no others.
for header in "$prefix"/include/fruitdrop/core/*.hpp; do
    c++ -std=c++20 -fsyntax-only -I "$prefix/include" -include "$header" -x c++ /dev/null
done

rm -r "$prefix/share/fruitdrop"
if draw 2>/dev/null; then fail "it found assets outside the installation"; fi
