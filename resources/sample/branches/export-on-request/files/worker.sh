#!/bin/sh
# Usage: worker.sh REQUEST_FILE
until [ -e "$1" ]; do
    sleep 1
done
sh export.sh v2
