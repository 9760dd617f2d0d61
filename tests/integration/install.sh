#!/bin/sh
# Installs from the tarball, the Debian package and a git URL, and plays each with its sources gone.
set -eu
make="${MAKE:-make} -s"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

plays() {
    for file in man/man6/fireworks.6* fireworks/birthday.show bash-completion/completions/fireworks \
        zsh/*/_fireworks fish/vendor_completions.d/fireworks.fish; do
        find "$1/share" -path "*/$file" -size +0 | grep -q . || { echo "$1 lacks $file" && exit 1; }
    done
    (cd / && TERM=xterm-256color LC_ALL=C.UTF-8 script -qec \
        "'$1/bin/fireworks' --config /dev/null --show birthday -d 2" "$scratch/played" >/dev/null)
    grep -q '38;5;' "$scratch/played"
    echo "plays from $2"
}

$make dist deb BUILD="$scratch/build" >/dev/null
tar -C "$scratch" -xzf "$scratch"/build/fireworks-*.tar.gz
dpkg-deb --extract "$scratch"/build/fireworks_*.deb "$scratch/deb"
git clone -q "file://$PWD" "$scratch/clone"
$make -C "$scratch"/fireworks-* install PREFIX="$scratch/from tarball" PKG_CONFIG=false
$make -C "$scratch/clone" install DESTDIR="$scratch/git"
$make -C "$scratch/clone" install uninstall -j1 DESTDIR="$scratch/undone"
[ -z "$(find "$scratch/undone" -type f)" ]
rm -rf "$scratch/build" "$scratch"/fireworks-* "$scratch/clone"

plays "$scratch/from tarball" 'the tarball'
plays "$scratch/deb/usr" 'the Debian package'
plays "$scratch/git/usr/local" 'a clone'
