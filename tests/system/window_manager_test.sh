#!/usr/bin/env bash
# The window keeps its own size, and whether it is maximised, through full screen and a restart.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

size_is() {
    [[ $(xdotool getwindowgeometry "$window") == *" "$1 ]]
}

is_maximised() {
    [[ $(xprop -id "$window" _NET_WM_STATE) == *MAXIMIZED_VERT* ]] && size_is '1400x9??'
}

ask_for() {
    wmctrl -i -r "$window" -b "$1"
}

has_no_windows() {
    [[ -z $(wmctrl -l 2>&1) ]]
}

# X gives the next window the same id, so the window manager must first have let go of the last one.
close_game() {
    quit_game
    eventually has_no_windows
}

restart() {
    close_game
    start_game --renderer "$renderer"
}

start_display -nocursor
start_window_manager
for renderer in software gpu; do
    start_game --renderer "$renderer"
    [[ $renderer == software ]] || grep -q 'libGL' "/proc/$game/maps" || fail "OpenGL was not loaded"
    xdotool windowsize "$window" 100 100
    eventually size_is 480x360
    # Otherwise the next wait could be met by the width that the last round stored.
    eventually is_stored window_width 480
    xdotool windowsize "$window" 700 500
    eventually is_stored window_width 700

    ask_for add,fullscreen
    eventually size_is 1400x1000
    restart
    is_stored window_width 700 || fail "the size of the full screen was stored"
    eventually size_is 700x500

    ask_for add,maximized_vert,maximized_horz
    eventually is_stored maximised 1
    xdotool key F11
    eventually size_is 1400x1000
    xdotool key F11
    eventually is_maximised
    restart
    eventually is_maximised

    xdotool key F11
    eventually size_is 1400x1000
    restart
    eventually size_is 1400x1000
    xdotool key F11
    eventually is_maximised

    ask_for remove,maximized_vert,maximized_horz
    eventually size_is 700x500
    eventually is_stored maximised 0
    restart
    is_stored window_width 700 || fail "the maximised size was stored"
    eventually size_is 700x500
    close_game
done
