#!/bin/sh
set -eu

# expect WANTED GOT
expect() {
    [ "$1" = "$2" ] || { echo "expected $1, got $2"; exit 1; }
}

for file in tests/*.sh; do
    # shellcheck source=/dev/null
    . "./$file"
    echo "ok $file"
done
