#!/usr/bin/env bash
# A system whose libraries are too old is told so, and nothing is installed on it. Another apt is waited for.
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

# This apt-get finds a lock taken the first time that it is given each command.
mock apt-get "[ -e '$work'/tried-\$1 ] && echo \"\$1\" >>'$work/done' && exit
    touch '$work'/tried-\$1; echo 'E: Could not get lock /var/lib/apt/lists/lock' >&2; exit 100"
install || fail "$(<"$work/said")"
[[ $(<"$work/done") == $'update\ninstall' ]] || fail "it did not wait for both locks"

mock apt-get 'echo "E: Unable to locate package" >&2; exit 100'
if install; then fail "a failure of apt went unreported"; fi
grep -q 'Unable to locate' "$work/said" || fail "the cause was not shown"
