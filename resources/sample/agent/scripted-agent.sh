#!/bin/sh
# Stands in for a model: it prints the answer that was written for this branch and stage.
set -eu
turn=$(cat)
field() { printf '%s' "$turn" | grep -o "\"$1\":\"[^\"]*\"" | tail -n 1 | cut -d '"' -f 4; }
stage=$(field stage)
script=$(dirname "$0")/$(field head_branch)
case $(field answer) in
"") ;;
"Move the job to v2") [ ! -d "$script/move" ] || script=$script/move ;;
*) [ ! -d "$script/keep" ] || script=$script/keep ;;
esac

# Once a branch has been fixed or commented on further, the script no longer fits it.
candidates=$(printf '%s' "$turn" | grep -o '"id":"C[0-9]*"' | cut -d : -f 2 | paste -s -d , -)
if [ "$(git log -1 --format=%an)" != Sample ] || { [ "$stage" = triage ] && [ "${candidates#\"C1\"}" = "$candidates" ]; }; then
    script=/nonexistent
fi

if [ -e "$script/$stage.json" ]; then
    [ "$stage" != implement ] || cp -R "$script/fix/." .
    tr -d '\n' <"$script/$stage.json"
elif [ -e "$(dirname "$0")/unscripted/$stage.json" ]; then
    sed "s/\"CANDIDATES\"/$candidates/" "$(dirname "$0")/unscripted/$stage.json" | tr -d '\n'
else
    echo "the sample has no script for this; run it with a real agent" >&2
    exit 1
fi
