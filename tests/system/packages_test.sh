#!/usr/bin/env bash
# A system whose libraries are too old is told so, and nothing is installed on it.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
command -v dpkg >/dev/null || exit 77

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"$work/$1"
    chmod +x "$work/$1"
}
mock sudo 'exec "$@"'
mock apt-get "echo \"\$*\" >>'$work/asked'"
mock dpkg-query 'case "$*" in *sdl2-ttf*) exit 1 ;; *) echo installed 9:99 ;; esac'
install() {
    PATH=$work:$PATH "$(dirname "$0")/../../scripts/install-packages" play 2>"$work/said"
}

mock apt-cache 'echo "  Candidate: 2.0.18+dfsg-2"'
if install; then fail "an old SDL2_ttf was accepted"; fi
grep -q 'libsdl2-ttf-dev 2.20 or later is needed, and it offers 2.0.18' "$work/said" || fail "$(<"$work/said")"
if grep -q install "$work/asked"; then fail "it installed something"; fi

mock apt-cache 'echo "  Candidate: 2.20.1+dfsg-2"'
install
grep -q 'install .* libsdl2-ttf-dev$' "$work/asked" || fail "it did not install what was missing"
