#!/bin/bash
# Tries to find each bug of known-bugs/index.tsv from an empty corpus.
#
#   bench/known-bugs.sh [PATTERN]     only the rows whose file matches
#
# A finding is the row's bug if it has the signature that the row's own input gives. For LLVM IR,
# which irfuzz does not read, and where a signature names no place, it must have the row's kind, need
# no construct that the row's input lacks, and be fine on the versions on which the row's bug is.
#
# SECONDS_EACH (120) and SEED (1) can be set, and KEEP names a folder for the campaigns.
# mlir-opt-21 must be on PATH; conda-forge has it as mlir=21.1.8.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"
bugs=$root/bench/known-bugs

# The functions below go by the row that the loop has read.

row_signature() {
    [[ $file == *.mlir ]] || return 0
    { "$irfuzz" -tool="$tool" -pass="$pass" "$bugs/$file" 2>/dev/null || true; } |
        sed -n "1s/^[^ ]*: $kind: //p"
}

needs_no_more_than_the_row() {
    local construct
    for construct in selects branches regions calls unreachable arith; do
        [[ $1 != *", with "*$construct* || $signature == *$construct* ]] || return 1
    done
}

is_fine_where_the_row_is() {
    local version
    for version in ${fine_on//[,-]/ }; do
        IRFUZZ_TOOL=${tool%-*}-$version "$1/repro.sh" >/dev/null 2>&1 || return 1
    done
}

is_the_rows_bug() {
    local found
    found=$(jq -r .signature "$1/finding.json")
    if [[ $file == *.mlir && $kind =~ crash|invalid-output ]]; then
        [ "$found" = "$signature" ]
    else
        needs_no_more_than_the_row "$found" && is_fine_where_the_row_is "$1"
    fi
}

# Prints the seconds and the ops of a finding that is the row's bug. Each reduced program is tried
# once, and as a copy, since the campaign may move it.
match() {
    local original finding=$scratch/finding mark
    for original in "$out/findings/$kind"-* "$out"/variants/*/"$kind"-*; do
        rm -rf "$finding"
        cp -r "$original" "$finding" 2>/dev/null || continue
        jq -e .reduced "$finding/finding.json" >/dev/null 2>&1 || continue
        mark=$out.$(cksum <"$finding/reduced.mlir")
        [ ! -e "$mark" ] || continue
        touch "$mark"
        if is_the_rows_bug "$finding"; then
            jq -r '"\(.first_seen_seconds) \(.ops_after)"' "$finding/finding.json"
            return
        fi
    done
}

mkdir -p "${KEEP:-$scratch}"
found=0 rows=0
printf '%-42s %-7s %8s %4s\n' BUG RESULT SECONDS OPS
while IFS=$'\t' read -r file tool pass kind _ fine_on _; do
    [[ $file != file && $file =~ ${1:-.} ]] || continue
    rows=$((rows + 1))
    out=${KEEP:-$scratch}/$file
    signature=$(row_signature)
    "$irfuzz" -tool="$tool" -pass="$pass" -seed="${SEED:-1}" -max_total_time="${SECONDS_EACH:-120}" \
        -out="$out" </dev/null >"$out.log" 2>&1 &
    fuzzer=$! hit=''
    while [ -z "$hit" ] && kill -0 "$fuzzer" 2>/dev/null; do
        sleep 1
        hit=$(match)
    done
    kill "$fuzzer" 2>/dev/null || true
    wait "$fuzzer" || true
    if [ -n "$hit" ]; then
        found=$((found + 1))
        printf '%-42s %-7s %8.1f %4d\n' "$file" found "${hit% *}" "${hit#* }"
    else
        printf '%-42s %s\n' "$file" missed
    fi
done <"$bugs/index.tsv"
echo "found $found of $rows"
