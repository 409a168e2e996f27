#!/usr/bin/env bash
# The other puzzles' commands open the real window on them, and a saved game is the one that was played.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

start_display -nocursor
# Off the board, so that the cursor starts in the middle.
xdotool mousemove 0 0
start_game lights --size 3 --level easy --seed 1
eventually score_is "Lights Out"
xdotool key Up space ctrl+s
eventually grep -qsx 'moves: b2' -r "$XDG_DATA_HOME/fruitdrop/games"
xdotool key g Left Left Return
eventually score_is Mahjong
xdotool key f
eventually score_is 0

xdotool key ctrl+q
wait "$game" || fail "the game exited with status $?"
