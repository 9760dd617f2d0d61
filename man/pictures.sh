#!/bin/sh
# Remakes the README's animation and the gallery of shells from a real xterm, beside this script.
# `.ci/needs pictures` installs what it uses. Usage: pictures.sh PROGRAM
set -eu
program="$1 --config /dev/null"
here=$(dirname "$0")
scratch=$(mktemp -d)
server=
trap 'kill $server 2>/dev/null || :; rm -rf "$scratch"' EXIT
export LC_ALL=C.UTF-8
unset TMUX STY NO_COLOR SSH_CONNECTION SSH_CLIENT SSH_TTY

# Runs a command in a terminal of so many columns and rows that fills a screen of its own.
open_terminal() {
    : >"$scratch/display"
    Xvfb -displayfd 3 -nolisten tcp -nocursor -fbdir "$scratch" -screen 0 "$(($1 * 8 + 4))x$(($2 * 17 + 4))x24" \
        3>"$scratch/display" 2>/dev/null &
    server=$!
    until [ -s "$scratch/display" ]; do kill -0 $server && sleep 0.1; done
    rm -f "$scratch/ready"
    DISPLAY=:$(cat "$scratch/display") xterm -fa 'DejaVu Sans Mono' -fs 10 -geometry "$1x$2+0+0" \
        -bg black -fg gray80 -tn xterm-256color -e "touch $scratch/ready; $3" 2>/dev/null &
    until [ -e "$scratch/ready" ]; do kill -0 $! && sleep 0.1; done
}

close_terminal() {
    kill $server
    wait
}

animation() {
    open_terminal 110 32 "$program --screensaver --fps 60 --seed 15"
    sleep 1.4
    for frame in $(seq 100 177); do
        sleep 0.078 &
        cp "$scratch/Xvfb_screen0" "$scratch/$frame.xwd"
        wait $!
    done
    close_terminal
    mogrify +dither -colors 128 -format gif "$scratch"/*.xwd
    gifsicle -O3 --delay 8 --loop "$scratch"/*.gif -o "$here/show.gif" 2>/dev/null
    [ "$(wc -c <"$here/show.gif")" -lt 5000000 ]
}

# A shell at its best moment, over its name.
portrait() {
    case $1 in
    willow | brocade | horsetail | leaves | waterfall) place=y=72% moment=4.6 ;;
    comet | mine | fan) place='' moment=3 ;;
    fountain) place='' moment=4.5 ;;
    salute) place=y=58% moment=2.15 ;;
    meteor) place='y=62% size=1.35' moment=2.45 ;;
    romance) place='y=62% size=4' moment=2.9 ;;
    crossette | crackle | multibreak | palm | fish) place=y=56% moment=3.65 ;;
    ghost) place=y=55% moment=3.35 ;;
    *) place=y=55% moment=3.1 ;;
    esac
    echo "2 $1 x=50% $place" |
        $program --show - --seed "$2" --scene none --size 56x28 --colors 24bit --sky night --print=$moment
    printf "%$((28 + ${#1} / 2))s%$((28 - ${#1} / 2))s\n" "$1" ''
}

gallery() {
    count=0
    for shell in $($program --list shells | cut -d' ' -f1); do
        portrait "$shell" $count >"$scratch/row$((count / 4 + 10)).$((count % 4))"
        count=$((count + 1))
    done
    for first in "$scratch"/row*.0; do paste -d' ' "${first%0}"*; done >"$scratch/gallery"
    open_terminal 228 $(($(wc -l <"$scratch/gallery") + 1)) "tput civis; cat $scratch/gallery; sleep 60"
    sleep 3
    convert "xwd:$scratch/Xvfb_screen0" -strip "$here/shells.png"
    close_terminal
}

animation
gallery
