#!/bin/sh
# Usage: export.sh FORMAT
case $1 in
v1) printf 'order,cents\n1,1250\n' ;;
v2) printf 'order,cents,currency\n1,1250,USD\n' ;;
*)
    echo "unknown format: $1" >&2
    exit 1
    ;;
esac
