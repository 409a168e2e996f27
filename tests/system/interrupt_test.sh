#!/usr/bin/env bash
# Ctrl+C ends a search and prints the best game so far.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

is_searching() {
    local threads=("/proc/$solver/task"/*)
    ((${#threads[@]} > 2))
}

"$fruitdrop" deal --seed 1 >"$work/game.txt"
"$fruitdrop" solve "$work/game.txt" --time 1000 --threads 2 >"$work/solved.txt" &
solver=$!
started+=("$solver")
eventually is_searching
kill -INT "$solver"
wait "$solver" || fail "exit status $?"
"$fruitdrop" replay "$work/solved.txt" --json | grep -q '"over":true' || fail "the game is not finished"
