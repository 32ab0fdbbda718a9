#!/bin/bash
# Tries to find each bug of known-bugs/index.tsv from an empty corpus.
#
#   bench/known-bugs.sh [PATTERN]     only the rows whose file matches
#
# A row is found when a finding has the signature that the row's own input gives, or else has the
# row's kind, the tool and the pass, and is fine on the versions on which the row's bug is fine.
# SECONDS_EACH (120) and SEED (1) can be set. mlir-opt-21 must be on PATH; conda-forge has it as
# mlir=21.1.8.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"
limit=${SECONDS_EACH:-120}
bugs=$root/bench/known-bugs

# is_fixed_in VERSIONS TOOL FINDING: whether the finding is gone in the newest of the versions.
is_fixed_in() {
    [ "$1" != - ] && IRFUZZ_TOOL=${2%-*}-${1##*,} "$3/repro.sh" >/dev/null 2>&1
}

# Prints the folder of a finding that is the row's bug, and how that is known.
match() {
    local out=$1 signature=$2 kind=$3 fine_on=$4 tool=$5 record
    for record in "$out"/findings/"$kind"-*/finding.json; do
        jq -e .reduced "$record" >/dev/null 2>&1 || continue
        if jq -e --arg wanted "$signature" '.signature == $wanted' "$record" >/dev/null; then
            echo "$record signature"
            return
        elif [ -z "$signature" ] && [ ! -e "$record.tried" ]; then
            touch "$record.tried"
            if [ "$fine_on" = - ] || is_fixed_in "$fine_on" "$tool" "$(dirname "$record")"; then
                echo "$record kind"
                return
            fi
        fi
    done
}

# The signature of the row's own input; empty for LLVM IR, which irfuzz does not read.
signature_of() {
    [[ $1 == *.mlir ]] || return 0
    { "$irfuzz" -tool="$2" -pass="$3" "$bugs/$1" 2>/dev/null || true; } | sed -n "1s/^[^ ]*: $4: //p"
}

found=0 rows=0
printf '%-42s %-7s %8s %4s  %s\n' BUG RESULT SECONDS OPS 'MATCHED BY'
while IFS=$'\t' read -r file tool pass kind _ fine_on _; do
    [[ $file != file && $file =~ ${1:-.} ]] || continue
    rows=$((rows + 1))
    out=$scratch/$file
    signature=$(signature_of "$file" "$tool" "$pass" "$kind")
    "$irfuzz" -tool="$tool" -pass="$pass" -seed="${SEED:-1}" -max_total_time="$limit" -out="$out" \
        </dev/null >"$out.log" 2>&1 &
    fuzzer=$! hit=''
    while [ -z "$hit" ] && kill -0 "$fuzzer" 2>/dev/null; do
        sleep 1
        hit=$(match "$out" "$signature" "$kind" "$fine_on" "$tool")
    done
    kill "$fuzzer" 2>/dev/null || true
    wait "$fuzzer" || true
    if [ -n "$hit" ]; then
        found=$((found + 1))
        printf '%-42s %-7s %8.1f %4d  %s\n' "$file" found "$(jq .first_seen_seconds "${hit% *}")" \
            "$(jq .ops_after "${hit% *}")" "${hit##* }"
    else
        printf '%-42s %s\n' "$file" missed
    fi
    [ -z "${KEEP:-}" ] || cp -r "$out" "$out.log" "$KEEP"
done <"$bugs/index.tsv"
echo "found $found of $rows"
