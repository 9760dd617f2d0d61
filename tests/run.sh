#!/bin/sh
# Runs cmocka programs side by side, since most only wait on a terminal, and sums their results.
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
for program; do
    log=$logs/$(basename "$program")
    { "$program" >"$log" 2>&1 </dev/null || touch "$log.bad"; } &
done
wait
passed=0 failed=0
for program; do
    log=$logs/$(basename "$program")
    good=$(grep -c '^\[       OK \]' "$log")
    bad=$(($(grep -c '^\[ RUN      \]' "$log") - good - $(grep -c '^\[  SKIPPED \] [a-z]' "$log") / 2))
    # A crash or a sanitizer's report at exit fails the program without failing a test.
    [ -e "$log.bad" ] && [ "$bad" -eq 0 ] && bad=1
    [ "$bad" -eq 0 ] || cat "$log"
    printf '%-22s %3d ok\n' "$(basename "$program")" "$good"
    passed=$((passed + good)) failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
