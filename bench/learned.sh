#!/bin/bash
# learned.sh FOLDER...: what the mutations add to a dialect's own tests. Each folder holds the tests
# of the dialect that it is named after, as mlir/test/Dialect/Vector does.
# SECONDS_EACH (300), TOOL (mlir-opt-22), PASS (canonicalize) and OUT (to keep the campaigns) can be set.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"

flags=(-tool="${TOOL:-mlir-opt-22}" -pass="${PASS:-canonicalize}" -seed=1)
row='%-10s %8s %9s %11s %12s %8s %6s %9s\n'
# shellcheck disable=SC2059
printf "$row" DIALECT MUTANTS ACCEPTED 'OF DIALECT' 'SEED BLOCKS' BLOCKS GAIN FINDINGS
for folder in "${@:?give a folder of tests}"; do
    dialect=$(basename "$folder" | tr '[:upper:]' '[:lower:]')
    out=${OUT:-$scratch}/$dialect
    campaign "$out-seeds" "${flags[@]}" -runs=0 "$folder"
    campaign "$out" "${flags[@]}" -max_total_time="${SECONDS_EACH:-300}" "$folder"
    # Both campaigns count the seeds, so the difference is the mutants.
    mapfile -t figures < <(jq -rs --arg dialect "$dialect" '
        def percent: "\(. * 100 | floor)%";
        . as [$seeds, $all]
        | ($all.programs + $all.declined - $seeds.programs - $seeds.declined) as $accepted
        | ($accepted + $all.rejected - $seeds.rejected) as $mutants
        | $mutants, ($accepted / $mutants | percent),
          (($all.dialects[$dialect] // 0) / $accepted | percent),
          $seeds.coverage, $all.coverage, ($all.coverage / $seeds.coverage - 1 | percent),
          $all.findings' "$out-seeds/stats.json" "$out/stats.json")
    # shellcheck disable=SC2059
    printf "$row" "$dialect" "${figures[@]}"
done
