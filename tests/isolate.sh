#!/usr/bin/env bash
# Runs a command with an empty HOME and environment, where loopback is the only network.
# STEWARD_CLAUDE and STEWARD_CODEX name the pinned programs, so no other agent can be picked up.
set -euo pipefail
modules=$(dirname "$(readlink -f "$0")")/servers/node_modules
scratch=$(mktemp -d)
trap 'chmod -R u+rwx "$scratch"; rm -rf "$scratch"' EXIT
mkdir "$scratch"/{home,tmp} && mkdir -m 700 "$scratch/run"
claude=("$modules"/@anthropic-ai/claude-code-linux-*64/claude)
codex=("$modules"/@openai/codex-linux-*/vendor/*/bin/codex)
keep=()
((EUID != 0)) || keep=(--cap-add ALL) # root needs them for the sandbox inside; anyone else must have none
env -i PATH="/usr/bin:/bin:$(dirname "$(command -v node)")" LANG=C.UTF-8 \
    ASAN_OPTIONS="${ASAN_OPTIONS:-}" \
    HOME="$scratch/home" TMPDIR="$scratch/tmp" XDG_RUNTIME_DIR="$scratch/run" \
    STEWARD_CLAUDE="${claude[0]}" STEWARD_CODEX="${codex[0]}" STEWARD_ISOLATED=1 QT_QPA_PLATFORM=offscreen \
    "$(command -v bwrap)" --die-with-parent --unshare-net "${keep[@]}" --dev-bind / / -- "$@"
