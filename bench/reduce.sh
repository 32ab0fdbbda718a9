#!/bin/bash
# Reduces each program of woven/ with irfuzz and, where its row has a symptom, with mlir-reduce-22.
#
#   bench/reduce.sh [PATTERN]     only the bugs whose name matches
#
# REDUCERS ("irfuzz mlir-reduce") and SECONDS_EACH (120) can be set. mlir-opt-21 must be on PATH;
# conda-forge has it as mlir=21.1.8.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"
reducers=" ${REDUCERS:-irfuzz mlir-reduce} "
limit=${SECONDS_EACH:-120}
woven=$root/bench/woven

# mlir-reduce wants status 1 for a failing input. Each run adds a line to TESTS.
cat >"$scratch/tester" <<'END'
#!/bin/sh
echo >>"$TESTS"
! LLVM_DISABLE_SYMBOLIZATION=1 timeout 10 "$TOOL" "--$PASS" "$1" 2>&1 | grep -q "$SYMPTOM"
END
chmod +x "$scratch/tester"

# As irfuzz counts: functions and terminators, but not the outer module.
count_ops() {
    mlir-opt-22 --mlir-print-op-generic "$1" | grep -E '^ +(%[^=]+= )?"[^"]+"\(' -c
}

# Both print the ops left and the tests used.

with_irfuzz() {
    local file=$1 tool=$2 pass=$3
    "$irfuzz" reduce -tool="$tool" -pass="$pass" -max_total_time="$limit" "$file" \
        -o="$scratch/reduced.mlir" 2>&1 |
        sed -nE 's/^reduced from [0-9]+ to ([0-9]+) ops in ([0-9]+) tests$/\1 \2/p'
}

with_mlir_reduce() {
    local file=$1
    : >"$scratch/tests"
    TESTS=$scratch/tests TOOL=$2 PASS=$3 SYMPTOM=$4 timeout "$limit" mlir-reduce-22 "$file" \
        -reduction-tree="traversal-mode=0 test=$scratch/tester" -o "$scratch/reduced.mlir" \
        >/dev/null 2>&1 && echo "$(count_ops "$scratch/reduced.mlir") $(wc -l <"$scratch/tests")"
}

row() {
    printf '%-38s %4s %8s %10s %6s %15s %6s\n' "$@"
}

met=0 count=0
row PROGRAM OPS SMALLEST IRFUZZ:OPS TESTS MLIR-REDUCE:OPS TESTS
while IFS=$'\t' read -r -u 3 bug tool pass smallest symptom; do
    [[ $bug != bug && $bug =~ ${1:-.} ]] || continue
    for file in "$woven/$bug"-?.mlir; do
        ours='- -' theirs='- -'
        if [[ $reducers == *' irfuzz '* ]]; then
            ours=$(with_irfuzz "$file" "$tool" "$pass") || true
            count=$((count + 1))
            if [ -n "$ours" ] && ((${ours% *} <= smallest + 2 && ${ours#* } <= 300)); then
                met=$((met + 1))
            fi
        fi
        if [[ $reducers == *' mlir-reduce '* && $symptom != - ]]; then
            theirs=$(with_mlir_reduce "$file" "$tool" "$pass" "$symptom") || true
        fi
        read -ra cells <<<"${ours:-failed -} ${theirs:-failed -}"
        row "$(basename "$file" .mlir)" "$(count_ops "$file")" "$smallest" "${cells[@]}"
    done
done 3<"$woven/index.tsv"
echo "irfuzz came within 2 ops of the smallest, in at most 300 tests, on $met of $count"
