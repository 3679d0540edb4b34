#!/usr/bin/env bash
# usage: check.sh GUARD
# Checks CHECK_PATHS with CHECK_ARGS, each one to a line, and exits as guard does.
set -euo pipefail

command=("$1" check --format github)

add_lines() {
  local line
  while read -r line; do
    line=${line%$'\r'}
    if [ -n "$line" ]; then command+=("$line"); fi
  done <<<"$1"
}

reports=$(mktemp -d "$RUNNER_TEMP/guard.XXXXXX")
for report in sarif=guard.sarif markdown=guard.md html=guard.html; do
  output="${report%=*}=$reports/${report#*=}"
  command+=(--output "$output")
  echo "$output" >>"$GITHUB_OUTPUT"
done
add_lines "${CHECK_ARGS:-}"
command+=(--)
add_lines "${CHECK_PATHS:-}"

status=0
"${command[@]}" || status=$?
if [ "$status" -eq 0 ]; then passed=true; else passed=false; fi
echo "passed=$passed" >>"$GITHUB_OUTPUT"
exit "$status"
