#!/bin/sh
# Makes a Debian package beside FOLDER, from what is installed under FOLDER/root.
# Usage: deb.sh FOLDER VERSION
set -eu
umask 022
# Whoever builds the package answers for it.
name=${DEBFULLNAME:-$(git config user.name 2>/dev/null || id -un)}
email=${DEBEMAIL:-$(git config user.email 2>/dev/null || echo "$(id -un)@$(uname -n)")}
doc=root/usr/share/doc/fireworks
mkdir -p "$1/$doc"
gzip -9n <man/CHANGELOG.md >"$1/$doc/NEWS.gz"
cd "$1"
gzip -9n >$doc/changelog.gz <<END
fireworks ($2) unstable; urgency=low

  * See NEWS.gz for what has changed, and how to upgrade.

 -- $name <$email>  $(date -R)
END
strip --remove-section=.comment --remove-section=.note root/usr/bin/fireworks
gzip -9n root/usr/share/man/man6/fireworks.6
mkdir debian root/DEBIAN
: >debian/control # dpkg-shlibdeps will not run without one
libraries=$(dpkg-shlibdeps -O root/usr/bin/fireworks | sed 's/^shlibs:Depends=//')
# The section is not games, whose programs go in /usr/games, which root and cron leave off the path.
cat >root/DEBIAN/control <<END
Package: fireworks
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $name <$email>
Installed-Size: $(du -sk root | cut -f1)
Depends: $libraries
Suggests: ffmpeg, unifont
Section: misc
Priority: optional
Description: glowing pyrotechnic show for the terminal
 A directed display in 256-colour braille, for a celebration or as a
 screensaver. It spells messages in sparks, and counts down to a chosen time.
END
dpkg-deb --root-owner-group --build root ..
