#!/usr/bin/env bash
# The game follows a real sound server of the test's own as that comes late, loses its device, and restarts.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
export HOME=$work XDG_RUNTIME_DIR=$work PULSE_SERVER=unix:$work/socket SDL_AUDIODRIVER=pulseaudio

start_server() {
    pulseaudio -n --exit-idle-time=-1 --use-pid-file=no --load=module-null-sink \
        --load="module-native-protocol-unix socket=$work/socket auth-anonymous=1" &>/dev/null &
    server=$!
    started+=("$server")
}

streams_are() {
    [[ $(pactl list short sink-inputs 2>/dev/null | wc -l) == "$1" ]]
}

start_display -nocursor
start_game play --seed 1
eventually score_is 0
start_server
eventually streams_are 1

xdotool key m
eventually streams_are 0
eventually is_stored muted 1
# SDL 2.26 asks for the default device whenever a device changes, and crashes if by then the server has none. It asks
# from a thread of low priority, which needs time to deal with the stream that has just closed.
sleep 3
pactl unload-module module-null-sink
xdotool key m
eventually is_stored muted 0
pactl load-module module-null-sink >/dev/null
eventually streams_are 1

kill "$server"
wait "$server" || true
start_server
eventually streams_are 1
quit_game
