#!/usr/bin/env bash
# A search with a node budget plays the same game with every compiler and standard library. Each of these
# searches meets positions that tie. A change to the search that is meant will change the numbers.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

# Takes the flags of the deal, and those of the search. Prints the score, the nodes and a checksum of the moves.
signature() {
    local deal search
    read -ra deal <<<"$1"
    search=("${@:2}")
    "$fruitdrop" deal "${deal[@]}" | "$fruitdrop" solve - --json "${search[@]}" >"$work/answer"
    grep -oE '"(score|nodes)":[0-9]+' "$work/answer" | tr -d '"' | tr '\n' ' '
    grep -o '"moves":[^]]*' "$work/answer" | cksum | cut -d ' ' -f 1
}

{
    signature '--seed 1' --nodes 1000000
    signature '--seed 4' --nodes 1000000
    signature '--seed 5 --rules samegame' --nodes 1000000
    signature '--seed 1 --size 10x10 --fruits 4' --nodes 30000 --goal 'harvest 2 in 12'
    signature '--seed 3 --size 10x10 --fruits 4' --nodes 30000 --goal 'harvest 2 in 12'
    signature '--seed 3 --size 10x10 --fruits 4' --nodes 30000 --goal 'drop 1 in 9'
} >"$work/found"
diff - "$work/found" <<END || fail "a search went another way"
score:1342 nodes:999007 774892935
score:1212 nodes:998365 273833008
score:2187 nodes:999067 2075753062
score:132 nodes:30000 2605916844
score:226 nodes:1743 1567541621
score:285 nodes:30000 3733696235
END
