#!/bin/bash
# Feedback against -coverage=off on real passes, for equal time: medians over the seeds.
# SECONDS_EACH (180) and SEEDS (3) can be set. bench/faults.sh does the same for injected faults.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"

printf '%-42s %10s %10s %8s %8s\n' PASS 'BLOCKS on' 'BLOCKS off' 'BUGS on' 'BUGS off'
for target in mlir-opt-22:canonicalize mlir-opt-22:remove-dead-values \
    mlir-opt-22:buffer-deallocation-pipeline opt-22:simplifycfg opt-22:jump-threading; do
    for seed in $(seq "${SEEDS:-3}"); do
        # Side by side, so that both meet the same noise.
        for coverage in on off; do
            campaign "$scratch/$coverage-$seed" -tool="${target%:*}" -pass="${target#*:}" \
                -coverage=$coverage -seed="$seed" -max_total_time="${SECONDS_EACH:-180}" &
        done
        wait
    done
    figures=()
    for field in coverage findings; do
        for coverage in on off; do
            figures+=("$(jq ".$field" "$scratch/$coverage"-*/stats.json | median)")
        done
    done
    printf '%-42s %10.0f %10.0f %8s %8s\n' "$target" "${figures[@]}"
done
