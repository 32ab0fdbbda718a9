#!/bin/bash
# Fuzzes passes in which no bug is known, so that any finding is likely to be a false one.
#
#   bench/clean.sh OUT [PASS...]     the campaigns go to OUT/PASS
#
# A PASS is one of the seven below. Each reference pass gets BUILT_IN_RUNS (1800000) programs, and mlir-opt-22's cse and symbol-dce get
# TOOL_RUNS (500000) each. That makes 10 million.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"
out=${1:?usage: bench/clean.sh OUT [PASS...]}
shift
(($#)) || set -- cse symbol-dce remove-dead-values loop-deletion buffer-deallocation ref-counting erase-walk

printf '%-20s %9s %4s %8s %9s\n' PASS PROGRAMS OPS VERDICT FINDINGS
for pass; do
    case $pass in
        cse | symbol-dce) flags=(-tool=mlir-opt-22 -runs="${TOOL_RUNS:-500000}") ;;
        *) flags=(-runs="${BUILT_IN_RUNS:-1800000}") ;;
    esac
    campaign "$out/$pass" -pass="$pass" -seed=1 "${flags[@]}"
    read -r programs ops verdict findings < <(jq -r \
        '[.programs, .mean_ops, 100 * .interpreted / .programs, .findings] | @tsv' "$out/$pass/stats.json")
    printf '%-20s %9d %4.0f %7.0f%% %9d\n' "$pass" "$programs" "$ops" "$verdict" "$findings"
done
