#!/usr/bin/env bash
# Real keyboard layouts. Keys are given by X11's numbers for their places, which no layout changes.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

ctrl=37 shift=50 q=24 z=52 right=114 top_row_1=10 top_row_2=11 top_row_3=12
num_lock=77 keypad_2=88 keypad_4=83 keypad_5=84 keypad_6=85 keypad_8=80

# SDL 2.26 reads one byte past a string of its own when a key types a letter such as é.
game_environment=(ASAN_OPTIONS=detect_leaks=0:intercept_strlen=0)

moves_are() {
    sqlite3 "$XDG_DATA_HOME/fruitdrop/fruitdrop.db" "SELECT text FROM games WHERE game = 'sudoku'" >"$work/saved"
    grep -qx "moves: $1" "$work/saved"
}

has_ended() {
    ! kill -0 "$game" 2>/dev/null
}

# Presses keys on the second cell of a new Sudoku under a layout, and checks the moves that they made.
check() {
    local layout=$1 expected=$2
    shift 2
    echo "Layout $layout"
    rm -rf "$XDG_DATA_HOME"
    setxkbmap "$layout"
    start_game sudoku --level expert --seed 1
    # SDL reads the modifiers when it notices the focus, so none is pressed until a plain key has got through.
    xdotool key $top_row_1 $right
    eventually moves_are r1c1=1
    xdotool key "$@"
    eventually moves_are "r1c1=1 $expected"
    xdotool key "$ctrl+$q"
    eventually has_ended
}

start_display -nocursor
xdotool mousemove 0 0

check us 'r1c2+2 r1c2=3' "$shift+$top_row_2" $top_row_3
check de 'r1c2+2 r1c2=3' "$shift+$top_row_2" $top_row_3
q=38 check fr 'r1c2=2 r1c2=3' "$shift+$top_row_2" $top_row_3
check cz 'r1c2=2 r1c2=3' "$shift+$top_row_2" $top_row_3
check ru 'r1c2+2' $top_row_3 $z "$shift+$top_row_2"
check gr 'r1c2+2' $top_row_3 $z "$shift+$top_row_2"
check us 'r2c3=5' $keypad_5 $keypad_6 $keypad_6 $keypad_2 $keypad_2 $keypad_4 $keypad_8 $num_lock $keypad_5
