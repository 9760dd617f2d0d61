#!/bin/sh
# Makes a Debian package beside FOLDER, from what is installed under FOLDER/root.
# Usage: deb.sh FOLDER VERSION
set -eu
umask 022
cd "$1"
strip root/usr/bin/fireworks
gzip -9n root/usr/share/man/man6/fireworks.6
mkdir debian root/DEBIAN
: >debian/control # dpkg-shlibdeps will not run without one
libraries=$(dpkg-shlibdeps -O root/usr/bin/fireworks | sed 's/^shlibs:Depends=//')
cat >root/DEBIAN/control <<END
Package: fireworks
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The fireworks project} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk root | cut -f1)
Depends: $libraries
Suggests: unifont
Section: games
Priority: optional
Description: fireworks show for the terminal
 A directed display in 256-colour braille, for a celebration or as a
 screensaver. It spells messages in sparks, and counts down to a chosen time.
END
dpkg-deb --root-owner-group --build root ..
