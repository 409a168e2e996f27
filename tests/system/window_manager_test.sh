#!/usr/bin/env bash
# A size that the window manager gives for full screen or for maximising is not stored as the window's own.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

width_is() {
    [[ $(xdotool getwindowgeometry "$window") == *" $1x"* ]]
}

width_is_stored() {
    [[ $(sqlite3 "$XDG_DATA_HOME/fruitdrop/fruitdrop.db" "SELECT value FROM settings WHERE key = 'window_width'") == "$1" ]]
}

printf '11\n22\n' >"$work/game.txt"
start_display -nocursor
HOME=$work openbox --startup "touch $work/ready" &>/dev/null &
started+=($!)
eventually test -e "$work/ready"
start_game play "$work/game.txt"
xdotool windowsize --sync "$window" 700 500
eventually width_is_stored 700

for state in fullscreen maximized_vert,maximized_horz; do
    wmctrl -i -r "$window" -b "add,$state"
    eventually width_is 1400
    quit_game
    start_game
    [[ $(xdotool getwindowgeometry "$window") == *700x500* ]] || fail "the size of $state was stored"
done
