#!/bin/sh
# Writes one small frame for each shell and each scene. Usage: make.sh PROGRAM FOLDER
set -eu
export LC_ALL=C.UTF-8
frame() { "$1" --config /dev/null --show - --seed 1 --size 48x16 --scene "$2" --print="$3" | sed 's/ *$//'; }
for shell in $("$1" --list shells | cut -d' ' -f1); do
    echo "2 $shell x=50% y=60%" | frame "$1" none 3.3 >"$2/$shell.txt"
done
for scene in none stars city lake harbour; do
    printf '2 chrysanthemum x=30%% y=45%%\n2 text Hi x=75%% y=70%%\n' | frame "$1" $scene 3 >"$2/scene-$scene.txt"
done
