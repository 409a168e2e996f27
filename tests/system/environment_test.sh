#!/usr/bin/env bash
# The title is right in any locale, and LANGUAGE and XDG_DATA_HOME are read as their specifications say.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

mkdir "$work/locales"
localedef -i de_DE -f ISO-8859-1 "$work/locales/de_DE.ISO-8859-1"
export LOCPATH=$work/locales
printf '11\n22\n' >"$work/game.txt"
start_display -nocursor

for locale in C POSIX C.UTF-8 de_DE.ISO-8859-1 xx_XX.UTF-8; do
    game_environment=("LC_ALL=$locale")
    start_game play "$work/game.txt"
    eventually score_is 0
    xdotool key Down space
    eventually score_is 4
    quit_game
done

help_in() {
    env LC_ALL=de_DE.ISO-8859-1 LANGUAGE="$1" "$fruitdrop" --help
}
[[ $(help_in de) != "$(help_in C)" ]] || fail "there is no German"
for languages in en:de en_GB:de fr:en:de; do
    [[ $(help_in $languages) == "$(help_in C)" ]] || fail "$languages is not English"
done
[[ $(help_in fr:es:en) == "$(help_in es)" ]] || fail "fr:es:en is not Spanish"
[[ $(LC_ALL=es_MX.UTF-8 "$fruitdrop" --help) == "$(help_in es)" ]] || fail "a locale had to be installed"
[[ $(LC_ALL=C LANGUAGE=de "$fruitdrop" --help) == "$(help_in C)" ]] || fail "the C locale is not English"

sqlite3 "$XDG_DATA_HOME/fruitdrop/fruitdrop.db" "REPLACE INTO settings VALUES ('language', 'de')"
game_environment=(LC_ALL=C)
start_game slide
eventually title_is "Fruit Drop — Schiebebild"
quit_game

cd "$work"
game_environment=("HOME=$work/home" XDG_DATA_HOME=relative)
start_game
quit_game
[[ -s home/.local/share/fruitdrop/fruitdrop.db && ! -e relative ]] || fail "a relative XDG_DATA_HOME was used"
