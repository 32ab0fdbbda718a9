#!/bin/bash
# The median time to each injected fault: for irfuzz, for irfuzz without coverage, and for
# libFuzzer's byte mutator with the dictionary and the seed corpus.
#
# usage: [LIMIT=60] [SEEDS=5] [IRFUZZ=build/irfuzz] bench/faults.sh [FAULT...]
set -euo pipefail
export LC_ALL=C

# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"
limit=${LIMIT:-60}
seeds=${SEEDS:-5}
never=1000000000 # seconds

die() {
    echo "faults.sh: $*" >&2
    exit 2
}

# The seconds until one campaign's first finding.
time_to_finding() {
    campaign "$scratch/out" -max_findings=1 -max_total_time="$limit" "$@" || die "irfuzz $* failed"
    find "$scratch/out" -name finding.json -exec cat {} + | jq -s "map(.first_seen_seconds) | min // $never"
}

# Of a file of times.
median_time() {
    median <"$1" | awk -v limit="$limit" '{ if ($1 > limit) print ">" limit; else printf "%.2f\n", $1 }'
}

# Prints one cell of the table, and adds its time to the column's file.
measure() {
    local column=$1 seed
    shift
    for seed in $(seq "$seeds"); do
        time_to_finding -seed="$seed" "$@"
    done >"$scratch/times"
    median <"$scratch/times" >>"$scratch/$column"
    printf ' %12s' "$(median_time "$scratch/times") ($(grep -cvx $never "$scratch/times" || true)/$seeds)"
}

[[ $limit =~ ^[1-9][0-9]*$ && $seeds =~ ^[1-9][0-9]*$ ]] || die "LIMIT and SEEDS must be whole numbers above 0"
[[ -x $irfuzz ]] || die "$irfuzz is missing; build it, or set IRFUZZ"
faults >"$scratch/catalogue"
(($#)) || mapfile -t all < <(cut -d' ' -f1 "$scratch/catalogue")

echo "Median seconds to the first finding (and seeds that found it), within $limit s"
printf '%-30s %12s %12s %12s\n' fault default no-coverage bytes
for fault in "${all[@]}" "$@"; do
    pass=$(FAULT=$fault awk '$1 == ENVIRON["FAULT"] { print $2 }' "$scratch/catalogue")
    [[ $pass ]] || die "unknown fault '$fault'; \`irfuzz list\` shows them"
    target=(-pass="$pass" -inject="$fault")
    printf '%-30s' "$fault"
    measure default "${target[@]}"
    measure blind "${target[@]}" -coverage=off
    measure bytes "${target[@]}" -mutator=bytes -dict="$root/dict/mlir.dict" "$root/corpus"
    echo
done
printf '%-30s %12s %12s %12s\n' "the median fault" \
    "$(median_time "$scratch/default")" "$(median_time "$scratch/blind")" "$(median_time "$scratch/bytes")"
