#!/usr/bin/env bash
# In a folder that cannot be written, the commands still read what a killed game of any release left.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

has_result() {
    [[ $("$@" scores --csv) == *$'\n8,'* ]]
}

printf '11\n22\n' >"$work/game.txt"
start_display -nocursor
start_game play "$work/game.txt"
xdotool key Down Left space space
eventually has_result "$fruitdrop"
kill -KILL "$game"
wait "$game" || true

# Root is held to a file's permissions only without its capabilities.
reader=("$fruitdrop")
if ((EUID == 0)); then reader=(setpriv --bounding-set=-all --inh-caps=-all "$fruitdrop"); fi
folder=$XDG_DATA_HOME/fruitdrop
trap 'chmod -R u+rwX "$folder"; clean_up' EXIT

check_reading() {
    chmod -R a-w "$folder"
    local before
    before=$(cksum "$folder"/*)
    has_result "${reader[@]}" || fail "the result is missing $1"
    [[ $("${reader[@]}" export) == *'moves: a1 a1'* ]] || fail "the game is missing $1"
    [[ $(cksum "$folder"/*) == "$before" ]] || fail "the folder changed $1"
    chmod -R u+w "$folder"
}

check_reading "after a kill"

# Earlier releases wrote through a log, which this leaves as a kill would.
sqlite3 "$folder/fruitdrop.db" 'CREATE TEMP TABLE kept AS SELECT * FROM results' 'DELETE FROM results' \
    'PRAGMA journal_mode = WAL' '.dbconfig no_ckpt_on_close on' 'INSERT INTO results SELECT * FROM kept' >/dev/null
test -s "$folder/fruitdrop.db-wal"
check_reading "with the log and its index"
rm "$folder/fruitdrop.db-shm"
check_reading "with the log alone"

chmod a-w "$folder"
chmod a-rw "$folder/fruitdrop.db-wal"
if "${reader[@]}" scores &>/dev/null; then fail "a log that cannot be read was passed over"; fi

chmod -R u+rw "$folder"
sqlite3 "$folder/fruitdrop.db" 'PRAGMA wal_checkpoint' >/dev/null
test ! -e "$folder/fruitdrop.db-wal"
check_reading "with no log"
