#!/usr/bin/env bash
# After SIGKILL the real window comes back at its size, with its game and its undo and redo history.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

exported_has() {
    "$fruitdrop" export | grep -qx "$1"
}

# An empty XDG_DATA_HOME means the usual place.
export HOME=$work XDG_DATA_HOME=
printf '55\n44\n33\n22\n11\n' >"$work/game.txt"
start_display -nocursor
start_game play "$work/game.txt"
xdotool windowsize --sync "$window" 700 500
xdotool key Down space space space z
eventually exported_has 'redo: .*'
kill -KILL "$game"
wait "$game" || true
test -s "$work/.local/share/fruitdrop/fruitdrop.db"

start_game
eventually score_is 8
[[ $(xdotool getwindowgeometry "$window") == *700x500* ]] || fail "the size was not kept"
xdotool key y
eventually score_is 12
xdotool key z z z
eventually score_is 0
