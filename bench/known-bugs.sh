#!/bin/bash
# Tries to find each bug of known-bugs/index.tsv from an empty corpus, and stops each run as soon as
# its bug is found.
#
# usage: [SECONDS_EACH=120] [SEED=1] [COVERAGE=on] [TOOLS=FOLDER] [KEEP=FOLDER] bench/known-bugs.sh [NAME...]
#
# A NAME is the start of a file's name, as in `dealloc` or `canon-addi-nsw-merged`. With none, every
# row is tried. KEEP is a folder for the campaigns. TOOLS is a folder of further tools, such as the
# bin/ of conda-forge's mlir=21.1.8; an mlir-opt in it may lack the version in its name.
#
# A finding is the row's bug if it has the signature that the row's own input gives. Where a
# signature names no place, it must have the row's kind, be fine on the versions on which the row's
# bug is, and match the row's `needs`.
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
        # irfuzz cannot run a pass in MLIR 15, so repro.sh can tell nothing there.
        [[ $tool == mlir-opt* && $version -le 15 ]] && continue
        IRFUZZ_TOOL=${tool%-*}-$version "$1/repro.sh" >/dev/null 2>&1 || return 1
    done
}

# In LLVM IR, what goes wrong often tells two bugs apart where the instructions do not.
reduced_text() {
    cat "$1/reduced.${file##*.}"
    [[ $file == *.mlir ]] || cat "$1/evidence.txt"
}

# A `needs` that turns away the row's own input would count a found bug as missed. An MLIR input
# cannot be tried so, since irfuzz writes its ops in another form.
needs_fits_the_row() {
    [[ $file == *.ll && $needs != - ]] || return 0
    {
        cat "$bugs/$file"
        "$irfuzz" -tool="$tool" -pass="$pass" "$bugs/$file" 2>/dev/null </dev/null || true
    } | sed '/^The output was/,$d' | tr '\n' ' ' | grep -P "$needs" >/dev/null
}

is_the_rows_bug() {
    local found
    found=$(jq -r .signature "$1/finding.json")
    if [[ $file == *.mlir && $kind =~ crash|invalid-output ]]; then
        [ "$found" = "$signature" ]
    elif [ "$needs" = - ]; then
        needs_no_more_than_the_row "$found" && is_fine_where_the_row_is "$1"
    else
        reduced_text "$1" | tr '\n' ' ' | grep -Pq "$needs" && is_fine_where_the_row_is "$1"
    fi
}

# Prints the seconds and the ops of a finding that is the row's bug. Each reduced program is tried
# once, and as a copy, since the campaign may move it.
match() {
    local original finding=$scratch/finding mark
    for original in "$out/findings/$kind"-* "$out"/variants/*/"$kind"-*; do
        mark=$(cksum 2>/dev/null <"$original/reduced.mlir") || continue
        [ ! -e "$scratch/$file.$mark" ] || continue
        rm -rf "$finding"
        cp -r "$original" "$finding" 2>/dev/null || continue
        jq -e .reduced "$finding/finding.json" >/dev/null 2>&1 || continue
        touch "$scratch/$file.$(cksum <"$finding/reduced.mlir")"
        if is_the_rows_bug "$finding"; then
            reduced_text "$finding" >"$out.found"
            jq -r '"\(.first_seen_seconds) \(.ops_after)"' "$finding/finding.json"
            return
        fi
    done
}

[ -z "${TOOLS:-}" ] || add_tools "$TOOLS"
mkdir -p "${KEEP:-$scratch}"
found=0 rows=0
printf '%-42s %-7s %8s %4s\n' BUG RESULT SECONDS OPS
while IFS=$'\t' read -r file tool pass kind _ fine_on _ needs; do
    if [ "$file" = file ] || ! starts_with_any "$file" "$@"; then
        continue
    fi
    rows=$((rows + 1))
    if ! command -v "$tool" >/dev/null; then
        printf '%-42s %s\n' "$file" "not tried: $tool is missing; set TOOLS"
        continue
    fi
    if ! needs_fits_the_row; then
        echo "known-bugs.sh: the \`needs\` of $file does not match its own input" >&2
        exit 2
    fi
    out=${KEEP:-$scratch}/$file
    rm -rf "$out" "$out.found"
    signature=$(row_signature)
    "$irfuzz" -tool="$tool" -pass="$pass" -seed="${SEED:-1}" -max_total_time="${SECONDS_EACH:-120}" \
        -coverage="${COVERAGE:-on}" -out="$out" </dev/null >"$out.log" 2>&1 &
    fuzzer=$! hit=''
    while [ -z "$hit" ] && kill -0 "$fuzzer" 2>/dev/null; do
        sleep 0.5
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
if ((rows == 0)); then
    echo "known-bugs.sh: no file in $bugs/index.tsv has such a name" >&2
    exit 2
fi
echo "found $found of $rows"
