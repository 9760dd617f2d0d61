#!/bin/sh
# Runs the tests against other versions of ncurses, which micromamba takes from conda-forge.
# Usage: curses.sh FOLDER VERSION...
set -eu
folder=$1
shift
for version; do
    prefix=$folder/$version/prefix
    [ -d "$prefix/lib" ] || micromamba create -q -y -p "$prefix" -c conda-forge "ncurses=$version"
    libs=-lncursesw
    [ ! -e "$prefix/lib/libtinfow.so" ] || libs="$libs -ltinfow"
    echo "ncurses $version"
    ${MAKE:-make} BUILD="$folder/$version" CURSES_LIBS="-L$prefix/lib -Wl,-rpath,$prefix/lib $libs" \
        CURSES_CFLAGS="-I$prefix/include/ncursesw -I$prefix/include" test
done
