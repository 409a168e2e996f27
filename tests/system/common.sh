# shellcheck shell=bash
# Shared by the system tests, each of which takes the build folder as its argument.
set -euo pipefail

build=$(realpath "$1")
fruitdrop=$build/bin/fruitdrop
work=$(mktemp -d)
started=()
# Variables for the game alone, as NAME=VALUE.
game_environment=()

clean_up() {
    if ((${#started[@]})); then kill "${started[@]}" 2>/dev/null || true; fi
    wait
    rm -rf "$work"
}
trap clean_up EXIT

export XDG_DATA_HOME=$work/data SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER LANGUAGE

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Repeats a command until it succeeds, for up to 30 seconds.
eventually() {
    for _ in {1..600}; do
        if "$@"; then return; fi
        sleep 0.05
    done
    fail "never happened: $*"
}

# Arguments go to Xvfb.
start_display() {
    Xvfb -displayfd 3 -noreset -screen 0 1400x1000x24 "$@" 3>"$work/display" 2>/dev/null &
    started+=($!)
    eventually test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
}

start_window_manager() {
    rm -f "$work/ready"
    HOME=$work openbox --startup "touch $work/ready" &>/dev/null &
    started+=($!)
    eventually test -e "$work/ready"
}

# Takes the key of a setting, and a value.
is_stored() {
    local query="SELECT value FROM settings WHERE key = '$1'"
    [[ $(sqlite3 -cmd '.timeout 5000' "$XDG_DATA_HOME/fruitdrop/fruitdrop.db" "$query") == "$2" ]]
}

find_window() {
    window=$(xdotool search --onlyvisible --pid "$game" 2>/dev/null)
}

# Sets $game to the process and $window to its window.
start_game() {
    # X11 and D-Bus keep memory until the process ends.
    env ASAN_OPTIONS=detect_leaks=0 "${game_environment[@]}" "$fruitdrop" "$@" &
    game=$!
    started+=("$game")
    eventually find_window
    xdotool windowfocus --sync "$window"
}

# What window managers show.
title_is() {
    [[ $(xprop -id "$window" -notype _NET_WM_NAME) == "_NET_WM_NAME = \"$1\"" ]]
}

score_is() {
    title_is "Fruit Drop — $1"
}

quit_game() {
    xdotool key ctrl+q
    wait "$game" || fail "the game exited with status $?"
}
