#!/usr/bin/env bash
# With no display the window exits with a message, and the other commands work.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

status=0
XDG_RUNTIME_DIR=$work ASAN_OPTIONS=detect_leaks=0 timeout 20 "$fruitdrop" 2>"$work/errors" || status=$?
((status == 1)) || fail "exit status $status"
grep -q "no display" "$work/errors" || fail "no message"

"$fruitdrop" deal --seed 1 | "$fruitdrop" replay - --json | grep -q '"left":144' || fail "deal piped to replay"
if "$fruitdrop" deal >/dev/full 2>/dev/null; then fail "a full disk went unreported"; fi
