#!/usr/bin/env bash
# A file or a code with no command opens in its own game, as the desktop's "Open with" needs.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

opens_as() {
    start_game "$1"
    eventually title_is "Fruit Drop — $2"
    quit_game
}

grep -qx 'Exec=fruitdrop %f' "$(dirname "$0")/../../packaging/linux/fruitdrop.desktop" || fail "Exec takes no file"
cd "$work"
start_display -nocursor

"$fruitdrop" sudoku deal --seed 1 >"a sudoku.txt"
opens_as "a sudoku.txt" Sudoku
"$fruitdrop" mahjong deal --seed 1 >tiles
opens_as "$work/tiles" Mahjong
printf '1112\n3322\n3344\nmoves: a3\n' >game.txt
opens_as game.txt 9
"$fruitdrop" screenshot game.txt -o photo.png
opens_as photo.png "Sliding picture"
opens_as FD1-07A 0
"$fruitdrop" export | grep -x 'seed: 7' >/dev/null || fail "the code was not dealt"

# There may be no terminal, so a refusal is shown in the window.
echo "Dear diary" >letter.txt
opens_as letter.txt 0
