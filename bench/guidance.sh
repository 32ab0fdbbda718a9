#!/bin/bash
# Looks for known bugs with feedback and with -coverage=off, side by side so that both meet the same
# noise.
#
# SEEDS (5) and SECONDS_EACH (120) can be set. EVERY=N takes only every Nth bug of the list. TOOLS is
# as for known-bugs.sh.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"
export SECONDS_EACH=${SECONDS_EACH:-120}
mapfile -t bugs < <(awk -v every="${EVERY:-1}" 'NR > 1 && (NR - 1) % every == 0 { print $1 }' \
    "$root/bench/known-bugs/index.tsv")

# seconds_to_find COVERAGE [BUG]: one line for each campaign. A miss counts as the whole limit.
seconds_to_find() {
    awk -v bug="${2:-}" -v limit="$SECONDS_EACH" '(bug == "" || $1 == bug) && $2 ~ /^(found|missed)$/ {
        print $2 == "found" ? $3 : limit }' "$scratch/$1"
}

# row LABEL [BUG]
row() {
    local coverage figures=()
    for coverage in on off; do
        figures+=("$(grep -c "^${2:-}.* found " "$scratch/$coverage" || true)")
        figures+=("$(seconds_to_find $coverage "${2:-}" | median)")
    done
    printf '%-42s %8d %9.1f %9d %10.1f\n' "$1" "${figures[@]}"
}

printf '%-42s %8s %9s %9s %10s\n' BUG 'FOUND on' 'MEDIAN on' 'FOUND off' 'MEDIAN off'
for bug in "${bugs[@]}"; do
    for seed in $(seq "${SEEDS:-5}"); do
        KEEP='' COVERAGE=off SEED=$seed "$root/bench/known-bugs.sh" "$bug" >>"$scratch/off" &
        KEEP='' COVERAGE=on SEED=$seed "$root/bench/known-bugs.sh" "$bug" >>"$scratch/on"
        wait $!
        if grep -m 1 'not tried' "$scratch/on" >&2; then
            exit 2
        fi
    done
    row "$bug" "$bug"
done
row "all ${#bugs[@]}"
