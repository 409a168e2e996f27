#!/usr/bin/env bash
# The first window suits the screen, and no window opens with its frame past the screen's edge.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

use_screen() {
    screen=$1
    rm -rf "$work/display" "$XDG_DATA_HOME"
    start_display -nocursor -screen 0 "${screen}x24"
    start_window_manager
}

opens_at() {
    local x y width height left right top bottom
    start_game --renderer software
    read -r x y width height < <(xwininfo -id "$window" | awk '/Absolute|Width|Height/ { printf "%s ", $NF } END { print "" }')
    read -r left right top bottom < <(xprop -id "$window" _NET_FRAME_EXTENTS | sed 's/.*= //; s/,//g')
    [[ ${width}x$height == "$1" ]] || fail "on $screen it is ${width}x$height"
    ((x >= left && y >= top && x + width + right <= ${screen%x*} && y + height + bottom <= ${screen#*x})) ||
        fail "on $screen it hangs off, at $x,$y"
    quit_game
}

use_screen 1280x800
opens_at 1264x752
sqlite3 "$XDG_DATA_HOME/fruitdrop/fruitdrop.db" \
    "REPLACE INTO settings VALUES ('window_width', 1000), ('window_height', 800)"
opens_at 1000x752

use_screen 3000x1800
opens_at 1280x800
xprop -root -format RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 192'
opens_at 2560x1600
