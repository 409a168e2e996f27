#!/usr/bin/env bash
# Install, play a game in the real window, carry its data to Linux and back, and uninstall.
# shellcheck source=tests/windows/common.sh
source "$(dirname "$0")/common.sh"
start_display -nocursor
use_new_windows

user=$WINEPREFIX/drive_c/users/$(id -un)
folder="$user/AppData/Local/Programs/Fruit Drop"
data=$user/AppData/Roaming/fruitdrop
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Fruit Drop.lnk"
wine "$downloads/$name-setup.exe" /S
[[ -s $shortcut ]] || fail "there is no entry in the Start menu"

# Wine's windows do not carry the id of the process that was started.
find_window() {
    window=$(xdotool search --onlyvisible --class '^fruit ?drop' 2>/dev/null)
}
play_first_move() {
    start_game "$@" play "Brett ü.txt"
    eventually score_is 0
    xdotool mousemove --window "$window" 480 330 click 1
    eventually score_is 9
}
printf '1112\n3322\n3344\n' >"Brett ü.txt"
fruitdrop=wine
play_first_move "$folder/Fruit Drop.exe"
if wine "$downloads/$name-setup.exe" /S; then fail "it installed over a running game"; fi
xdotool key Down Down space Right Right space space
eventually score_is 38
quit_game

carried="Daten #1 ü 100%"
cp -r "$data" "$carried"
on_windows scores --csv --data-dir "$carried" >exported
grep -q '^38,' exported || fail "the result was not stored: $(<exported)"
on_linux scores --csv --data-dir "$carried" | diff exported - || fail "Linux reads the data otherwise"

fruitdrop=$FRUITDROP_FOR_LINUX
play_first_move --data-dir "$carried"
quit_game
fruitdrop=wine
start_game "$folder/fruitdrop.exe" --data-dir "$carried"
eventually score_is 9
quit_game

touch "$folder/mine.txt"
wine "$folder/uninstall.exe" /S
only_mine_is_left() {
    [[ $(ls -A "$folder") == mine.txt && ! -e $shortcut ]]
}
eventually only_mine_is_left
[[ -s $data/fruitdrop.db ]] || fail "the player's data was deleted"
