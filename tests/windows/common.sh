# shellcheck shell=bash
# Shared by the tests of the Windows downloads, which scripts/test-windows runs.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/../system/common.sh"

downloads=$build/../release
version=$("$FRUITDROP_FOR_LINUX" --version | cut -d ' ' -f 2)
name=fruitdrop-$version-windows-x86_64
mkdir "$work/Spiele für 日本"
cd "$work/Spiele für 日本"

unpack() {
    unzip -q "$downloads/$name.zip"
    folder=$PWD/$name
}

on_windows() {
    wine "$folder/fruitdrop.exe" "$@"
}

on_linux() {
    "$FRUITDROP_FOR_LINUX" "$@"
}

# A Windows of the test's own, for what reads or changes the user's folders, or needs a display.
use_new_windows() {
    export WINEPREFIX=$work/wine
    trap 'wineserver --kill || true; wineserver --wait; clean_up' EXIT
    wineboot --init >/dev/null 2>&1
}
