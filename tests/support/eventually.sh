#!/bin/sh
# Waits, for up to a minute, until a command succeeds.
for _ in $(seq 600); do
    "$@" >/dev/null 2>&1 && exit 0
    sleep 0.1
done
echo "never came true: $*" >&2
exit 1
