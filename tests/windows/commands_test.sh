#!/usr/bin/env bash
# From the .zip, every command gives the bytes and the exit status that it gives on Linux.
# shellcheck source=tests/windows/common.sh
source "$(dirname "$0")/common.sh"
unpack

for program in fruitdrop.exe "Fruit Drop.exe"; do
    x86_64-w64-mingw32-objdump -p "$folder/$program" >headers
    grep -q 'DLL Name: KERNEL32.dll' headers || fail "the imports of $program were not read"
    if grep 'DLL Name' headers | grep -viE \
        ': (advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll'; then
        fail "$program needs a DLL that Windows may lack"
    fi
    sed -n 's/^Subsystem.*(\(.*\))/\1/p' headers >>subsystems
done
[[ $(<subsystems) == $'Windows CUI\nWindows GUI' ]] || fail "the subsystems are $(<subsystems)"

# Takes the expected exit status. Standard input is the file named by $input.
same() {
    local system status
    for system in linux windows; do
        status=0
        # shellcheck disable=SC2002 # The input is meant to be a pipe.
        cat "${input:-/dev/null}" | "on_$system" "${@:2}" 2>"$system.errors" | cat >"$system.out" || status=$?
        ((status == $1)) || fail "$* gave $status on $system: $(<"$system.errors")"
    done
    [[ -s linux.out || -s linux.errors ]] || fail "$* printed nothing"
    diff linux.out windows.out || fail "$* prints something else"
    diff linux.errors windows.errors || fail "$* reports something else"
}

same 0 --help
same 0 levels
same 0 puzzle --date 2028-02-29 --json
same 0 deal --seed 5 --method clearable
same 0 deal --seed 18446744073709551615 --size 64x64 --json
same 0 mahjong deal --seed 5 --json
same 0 sudoku deal --seed 5 --level expert
echo 14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3 >slide.txt
same 0 slide solve slide.txt

# Each size has a kernel of its own.
for size in 15x15 30x14 20x20 64x64; do
    on_linux deal --seed 7 --size $size --rules samegame >"Brett ü.txt"
    same 0 solve "Brett ü.txt" --nodes 300000
done
# This many nodes bring in the network.
on_linux deal --seed 7 --rules samegame >"Brett ü.txt"
same 0 solve "Brett ü.txt" --nodes 4000000
on_linux deal --seed 7 --size 8x8 | on_linux solve - --nodes 10000 >"Brett ü.txt"
same 0 share "$PWD/Brett ü.txt"
same 0 replay "Brett ü.txt" --json
same 0 review "Brett ü.txt"
# In text mode, Windows would take this byte for the end of the input.
printf '# \x1a\r\n' | cat - "Brett ü.txt" >piped.txt
input=piped.txt same 0 replay -

same 1 replay "fehlt ü.txt"
same 1 replay .
same 2 deal --size 0x0

# Wine takes its display language from the locale. The variable is then changed, so that it cannot be the cause.
localedef -i de_DE -f UTF-8 "$work/de_DE.UTF-8"
german=(env "LOCPATH=$work" LC_ALL=de_DE.UTF-8)
(cd "$folder" && "${german[@]}" wine cmd /c 'set LC_ALL=en_US&& fruitdrop.exe --help') >german
"${german[@]}" "$FRUITDROP_FOR_LINUX" --help | diff - german || fail "the display language is not followed"
if on_linux --help | cmp -s - german; then fail "the German is English"; fi

on_windows screenshot "Brett ü.txt" -o "Bild ü.png"
on_windows screenshot "Brett ü.txt" -o "Bild ü.png" --window 640x480
[[ $(file -b "Bild ü.png") == *'640 x 480'* ]] || fail "the picture was not replaced"

cp "Brett ü.txt" "Brett 2.txt"
[[ $(on_windows solve 'Brett*.txt' --nodes 1000 --json | grep -c '"proven"') == 2 ]] || fail "* was not expanded"
