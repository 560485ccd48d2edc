# shellcheck shell=bash
# Completes from the program's own help, so that it can't fall behind. In zsh, load bashcompinit first.
_steward() {
    local word path=() current=${COMP_WORDS[COMP_CWORD]} pattern='s/^  \([a-z][a-z-]*\) .*/\1/p'
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word != -* && (${#path[@]} == 0 || ${path[*]} == rules) ]]; then path+=("$word"); fi
    done
    [[ $current != -* ]] || pattern='s/^ *\(-h, *\)\{0,1\}\(--[a-z-]*\).*/\2/p'
    local words
    words=$("${COMP_WORDS[0]}" "${path[@]}" --help 2>/dev/null | sed -n "$pattern")
    [[ ${COMP_WORDS[COMP_CWORD - 1]} != --agent ]] || words='claude codex'
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _steward steward
