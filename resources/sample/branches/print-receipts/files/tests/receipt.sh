#!/bin/sh
. ./receipt.sh
expect "item 12.50 total 12.50 change 7.50" "$(receipt 2000 1250 | xargs)"
