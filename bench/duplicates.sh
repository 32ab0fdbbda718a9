#!/bin/bash
# How many findings one bug gives: each injected fault, fuzzed from an empty corpus.
#
#   bench/duplicates.sh [PATTERN]     only the faults whose name matches
#
# SECONDS_EACH (60) and SEED (1) can be set, and KEEP names a folder for the campaigns.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"

printf '%-30s %8s %6s  %s\n' FAULT FINDINGS FIRST 'KIND (OPS)'
while read -r -u 3 fault pass; do
    [[ $fault =~ ${1:-.} ]] || continue
    out=${KEEP:-$scratch}/$fault
    campaign "$out" -pass="$pass" -inject="$fault" -seed="${SEED:-1}" \
        -max_total_time="${SECONDS_EACH:-60}"
    read -r count first kinds < <(find "$out/findings" -name finding.json -exec cat {} + | jq -rs '
        "\(length) \(map(.first_seen_seconds) | min // "inf") "
        + (map("\(.kind) (\(.ops_after))") | join(", "))')
    LC_ALL=C printf '%-30s %8d %6.1f  %s\n' "$fault" "$count" "$first" "$kinds"
done 3< <(faults)
