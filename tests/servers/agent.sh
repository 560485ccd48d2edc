#!/usr/bin/env bash
# A `command` agent for tests: it hands its turn to the scripted model and runs what comes back.
set -eu
export LC_ALL=C
turn=$(cat)
exec 3<>"/dev/tcp/127.0.0.1/$(cat "$(dirname "$0")/port")"
printf 'POST /command HTTP/1.0\r\nHost: model\r\nContent-Length: %d\r\n\r\n%s' "${#turn}" "$turn" >&3
sed '1,/^\r$/d' <&3 >/tmp/turn.sh
exec bash /tmp/turn.sh
