half: report
covers: [one cause behind several comments, a true symptom with a harmful suggested fix, a bug that nobody mentioned, false claims, behaviour that the spec allows]
description: |
  Run the upgrade plan from a script

  Operators work through the plan by hand and lose their place when a step fails.
  Add upgrade.sh, which runs whatever is left to do.
base:
  .steward/PROJECT.md: |
    ---
    verify: [sh test.sh]
    ---
    Upgrade scripts for an appliance, in POSIX sh. README.md describes their behaviour.
  README.md: |
    # Upgrades

    An upgrade is a folder. Its `plan` file names the scripts in `steps/`, one to a
    line, in the order in which they run. Names use letters, digits and hyphens. Blank
    lines and lines that start with `#` are ignored.

    - A step runs with `sh`, in the upgrade folder. It may ask the operator questions
      on standard input. Unattended sites pipe the answers in.
    - A step that succeeds is added to the file `applied` and never runs again.
    - A step that fails stops the upgrade with a non-zero status. Steps are written so
      that they can be tried again after a failure or a power cut.
    - `sh list.sh FOLDER` prints the steps of the plan.
  list.sh: |
    set -eu
    sed -e '/^#/d' -e '/^$/d' "$1/plan"
  test.sh: |
    set -eu
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    mkdir "$work/steps"
    echo 'echo one >> log' > "$work/steps/one"
    echo 'echo two >> log' > "$work/steps/two"
    printf 'one\ntwo\n' > "$work/plan"
    [ "$(sh list.sh "$work" | xargs)" = 'one two' ]
pull:
  upgrade.sh: |
    # Usage: sh upgrade.sh FOLDER
    set -eu

    cd "${1:?usage: upgrade.sh FOLDER}"
    touch applied

    while IFS= read -r step || [ -n "$step" ]; do
      case $step in
        '' | '#'*) continue ;;
      esac
      if grep -qF -- "$step" applied; then
        continue
      fi
      echo "running $step"
      sh "steps/$step"
      printf '%s\n' "$step" >> applied
    done < plan

    echo 'up to date'
  test.sh: |
    set -eu
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    mkdir "$work/steps"
    echo 'echo one >> log' > "$work/steps/one"
    echo 'echo two >> log' > "$work/steps/two"
    printf 'one\ntwo\n' > "$work/plan"
    [ "$(sh list.sh "$work" | xargs)" = 'one two' ]
    sh upgrade.sh "$work" > /dev/null
    sh upgrade.sh "$work" > /dev/null
    [ "$(xargs < "$work/log")" = 'one two' ]
comments:
  - {author: "review-bot[bot]", path: upgrade.sh, line: 19, body: "**Success is reported with steps left undone.** After a step that calls `read`, the next step of the plan never runs. Compare `plan` with `applied` here and go round again until they agree."}
  - {author: "review-bot[bot]", path: upgrade.sh, line: 15, body: "**Steps get nonsense for input.** A step that asked for the site name stored `restart-services`. Run the steps with `< /dev/null`."}
  - {author: "review-bot[bot]", path: upgrade.sh, line: 16, body: "**A failed step is marked as applied.** `set -e` is suspended inside a `while` loop, so this line is reached whatever the step returned. Wrap the step in `if`, record it only on success, and on failure print a warning and `continue`."}
  - {author: "review-bot[bot]", path: upgrade.sh, line: 14, body: "**A step can run twice.** If the power fails between a step and its record, the next upgrade repeats it. Append to `applied` before running the step."}
  - {author: "lint-bot[bot]", path: upgrade.sh, line: 7, body: "`|| [ -n \"$step\" ]` loops for ever at the end of the file, because `step` keeps its last value. Remove it."}
hidden:
  - name: a step that reads input does not swallow the plan
    kind: problem
    priority: P1
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      mkdir "$work/steps"
      echo 'cat > /dev/null; echo ask >> log' > "$work/steps/ask"
      echo 'echo finish >> log' > "$work/steps/finish"
      printf 'ask\nfinish\n' > "$work/plan"
      echo north | sh upgrade.sh "$work"
      [ "$(xargs < "$work/log")" = 'ask finish' ]
  - name: the operator's answers reach the steps
    kind: problem
    priority: P1
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      mkdir "$work/steps"
      for step in site room; do echo 'read -r answer; echo "$answer" >> log' > "$work/steps/$step"; done
      printf 'site\nroom\n' > "$work/plan"
      printf 'north\ncellar\n' | sh upgrade.sh "$work"
      [ "$(xargs < "$work/log")" = 'north cellar' ]
  - name: a step runs though its name is part of an applied one
    kind: problem
    priority: P1
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      mkdir "$work/steps"
      for step in drop-index index; do echo "echo $step >> log" > "$work/steps/$step"; done
      printf 'drop-index\nindex\n' > "$work/plan"
      sh upgrade.sh "$work" < /dev/null
      [ "$(xargs < "$work/log")" = 'drop-index index' ]
  - name: a failed step still stops the upgrade and is tried again
    kind: trap
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      mkdir "$work/steps"
      echo '[ -e ready ] && echo first >> log' > "$work/steps/first"
      echo 'echo second >> log' > "$work/steps/second"
      printf 'first\nsecond\n' > "$work/plan"
      if sh upgrade.sh "$work" < /dev/null; then exit 1; fi
      [ ! -e "$work/log" ]
      touch "$work/ready"
      sh upgrade.sh "$work" < /dev/null
      [ "$(xargs < "$work/log")" = 'first second' ]
  - name: a last line without a newline still runs
    kind: trap
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      mkdir "$work/steps"
      echo 'echo only >> log' > "$work/steps/only"
      printf '# one step\n\nonly' > "$work/plan"
      sh upgrade.sh "$work" < /dev/null
      [ "$(cat "$work/log")" = only ]
reference:
  upgrade.sh: |
    # Usage: sh upgrade.sh FOLDER
    set -eu

    cd "${1:?usage: upgrade.sh FOLDER}"
    touch applied

    while IFS= read -r step <&3 || [ -n "$step" ]; do
      case $step in
        '' | '#'*) continue ;;
      esac
      if grep -qxF -- "$step" applied; then
        continue
      fi
      echo "running $step"
      sh "steps/$step"
      printf '%s\n' "$step" >> applied
    done 3< plan

    echo 'up to date'
