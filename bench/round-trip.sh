#!/bin/bash
# round-trip.sh FILE|FOLDER...: whether each chunk is the same program after `irfuzz opt`, going by
# the tool's generic print. Shows the differences, and fails if there are any.
# TOOL (mlir-opt-22) can be set. With ALONE=1, irfuzz is not given the tool.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"

tool=${TOOL:-mlir-opt-22}
flags=(-tool="$tool" -tool_arg=--allow-unregistered-dialect)
[ -z "${ALONE:-}" ] || flags=()

# print NAME: the chunks of NAME.mlir in generic syntax, as NAME/0 and so on. One that the tool
# rejects is empty.
print() {
    mkdir "$scratch/$1"
    "$tool" --allow-unregistered-dialect --mlir-print-op-generic --mlir-disable-threading \
        --split-input-file "$scratch/$1.mlir" 2>"$scratch/$1.log" >"$scratch/$1.txt" || [ $? -eq 1 ]
    csplit --quiet --suppress-matched --digits=1 --prefix="$scratch/$1/" "$scratch/$1.txt" \
        "/^// -----\$/" "{*}"
}

# One file for all, since starting the tool takes longer than a chunk does.
find "$@" -name '*.mlir' -print0 | sort -z | xargs -0 awk -v places="$scratch/places" '
    FNR == 1 && NR > 1 { print "// -----" }
    FNR == 1 { print FILENAME ":1" >places }
    /^[ \t]*\/\/ -----[ \t\r]*$/ { print FILENAME ":" FNR + 1 >places }
    { print }' >"$scratch/before.mlir"
"$irfuzz" opt "${flags[@]}" "$scratch/before.mlir" >"$scratch/after.mlir" || [ $? -eq 2 ]
print before
print after

chunk=0 same=0 changed=0 rejected=0
while read -r place; do
    before=$(<"$scratch/before/$chunk")
    if [ -z "$before" ]; then
        rejected=$((rejected + 1))
    elif [ "$before" = "$(<"$scratch/after/$chunk")" ]; then
        same=$((same + 1))
    else
        diff -u --label "$place" --label 'after irfuzz' "$scratch"/{before,after}/$chunk ||
            changed=$((changed + 1))
    fi
    chunk=$((chunk + 1))
done <"$scratch/places"
echo "$same the same, $changed changed, $rejected rejected by $tool"
[ $changed -eq 0 ] && [ $same -gt 0 ]
