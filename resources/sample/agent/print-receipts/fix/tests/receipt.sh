#!/bin/sh
. ./receipt.sh
expect "item 12.50 total 12.50 change 7.50" "$(receipt 2000 1250 | xargs)"
expect "item 10.05 total 10.05 change 0.00" "$(receipt 1005 1005 | xargs)"
