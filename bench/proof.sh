#!/bin/bash
# Fuzzes production passes of LLVM 22 from an empty corpus, and lists what each campaign found.
#
#   bench/proof.sh OUT [PATTERN]     campaigns go to OUT/PASS; only the passes that match
#
# SECONDS_EACH (180), SEED (1) and AT_ONCE (the number of cores) can be set.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"
out=${1:?usage: bench/proof.sh OUT [PATTERN]}

mlir_passes=(
    canonicalize cse sccp inline symbol-dce remove-dead-values int-range-optimizations mem2reg
    control-flow-sink loop-invariant-code-motion convert-scf-to-cf lift-cf-to-scf
    scf-for-loop-peeling affine-loop-invariant-code-motion affine-loop-unroll affine-scalrep
    buffer-hoisting buffer-loop-hoisting promote-buffers-to-stack buffer-results-to-out-params
    buffer-deallocation-pipeline buffer-deallocation-simplification optimize-allocation-liveness
    async-runtime-ref-counting
)
llvm_passes=(simplifycfg jump-threading structurizecfg unify-loop-exits)

prove() {
    local tool=$1 pass=$2
    campaign "$out/$pass" -tool="$tool" -pass="$pass" -seed="${SEED:-1}" \
        -max_total_time="${SECONDS_EACH:-180}"
    jq -rs '(.[0] | "\(.tool) -\(.pass): \(.programs) programs, \(.coverage) blocks"),
        (.[1:][] | "  \(.kind), \(.ops_after) ops, \(.count) times: \(.signature)")' \
        "$out/$pass/stats.json" "$out/$pass"/findings/*/finding.json
}

shopt -s nullglob
for target in "${mlir_passes[@]/#/mlir-opt-22:}" "${llvm_passes[@]/#/opt-22:}"; do
    [[ $target =~ ${2:-.} ]] || continue
    while (($(jobs -rp | wc -l) >= ${AT_ONCE:-$(nproc)})); do wait -n; done
    prove "${target%:*}" "${target#*:}" &
done
wait
