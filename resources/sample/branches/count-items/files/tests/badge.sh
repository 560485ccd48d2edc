#!/bin/sh
. ./badge.sh
expect "2 for 3.50" "$(badge 100 250)"
