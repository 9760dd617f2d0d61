#!/bin/sh
# Writes the C table of built-in shows. A show's first line is a comment that describes it.
set -eu
quoted() { sed 's/[\\"?]/\\&/g; s/^/     "/; s/$/'"$1"'"/'; }
echo '#include "script/reader.h"'
echo 'const struct builtin_show builtin_shows[] = {'
for file; do
    printf '    {"%s",\n' "$(basename "$file" .show)"
    sed -n '1s/^# //p' "$file" | quoted ''
    echo '     ,'
    quoted '\\n' <"$file"
    echo '    },'
done
echo '};'
echo 'const struct names show_names = LISTED_NAMES("show", builtin_shows, NULL, "shows");'
