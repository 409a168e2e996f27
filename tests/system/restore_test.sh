#!/usr/bin/env bash
# A backup that is opened in the real window is restored after a question, and the window goes on with its game.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

shows_score() {
    find_window && score_is "$1" 2>/dev/null
}

printf '33\n22\n11\n' >"$work/game.txt"
start_display -nocursor
start_game play "$work/game.txt" --data-dir "$work/other"
xdotool key Down space space
eventually score_is 8
quit_game
"$fruitdrop" backup "$work/other.fruitdrop" --data-dir "$work/other"

start_game "$work/other.fruitdrop"
eventually score_is 0
xdotool key Right Return
eventually shows_score 8
ls "$XDG_DATA_HOME"/fruitdrop/backups/before-restore-*.fruitdrop
