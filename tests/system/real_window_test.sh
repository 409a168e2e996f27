#!/usr/bin/env bash
# One game in a real window, by mouse and keyboard.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

printf '1112\n3322\n3344\n' >"$work/game.txt"
start_display -nocursor
start_game play "$work/game.txt"
eventually score_is 0
[[ $(xdotool getwindowgeometry "$window") == *1280x800* ]] || fail "the window is not 1280x800"

# The top left cell.
xdotool mousemove --window "$window" 480 330 click 1
eventually score_is 9
xdotool key ctrl+z
eventually score_is 0
xdotool key ctrl+shift+z
eventually score_is 9
xdotool key Down Down space
eventually score_is 25
xdotool key Right Right space
eventually score_is 29
xdotool key space
eventually score_is 38
xdotool key r
eventually score_is 0

quit_game
