#!/bin/bash
# Every figure of speed, side by side with its baseline, as ratios from one run.
#
# SECONDS_EACH (60) is the length of each campaign, triage included; the two for the cost of size
# take 30 seconds.
set -euo pipefail
# shellcheck source=bench/common.sh
. "$(dirname "$0")/common.sh"
seconds=${SECONDS_EACH:-60}
one_core=(taskset -c 0)

calculate() {
    jq -n "$1"
}

# per_second COMMAND: how often a second the shell command runs, with $i counting from 0. The best of
# three rounds, since one slow moment would flatter irfuzz.
per_second() {
    local count=50 start
    for _ in 1 2 3; do
        start=$EPOCHREALTIME
        "${one_core[@]}" bash -c "for ((i = 0; i < $count; i++)); do $1; done" >/dev/null 2>&1 || true
        calculate "$count / ($EPOCHREALTIME - $start)"
    done | jq -s max
}

# fuzz FLAG...: the rate, start-up included, and the mean ops of the programs that the pass ran on.
fuzz() {
    campaign "$scratch/out" -seed=1 -max_total_time="$seconds" "$@"
    jq -r '"\(.programs / .seconds) \(.mean_ops)"' "$scratch/out/stats.json"
}

on_one_core() (
    taskset -pc 0 $BASHPID >/dev/null
    "$@"
)

# The first entries of the last campaign's corpus, as one input for its tool.
join_mlir() {
    local entry
    for entry in sample/*; do
        printf 'module {\n%s\n}\n' "$(<"$entry")"
    done
}

join_llvm() {
    local entry index=0
    rm -rf parts && mkdir parts
    for entry in sample/*; do
        "$irfuzz" opt -emit=llvm "$entry" |
            sed -E "/^target /d; s/@(llvm\.|malloc\(|free\(|exit\()/\x01\1/g; s/@(\"?)/@\1p$index./g; s/\x01/@/g" \
                >"parts/$index.ll"
        index=$((index + 1))
    done
    llvm-link-22 -S parts/*.ll
}

# alone TOOL PASS: the ops a second of the tool by itself on that sample, the best of three rounds.
# It is in ops because a corpus has larger programs than its campaign. It fails if the tool does, as
# one with a use after free may on programs that it survived one by one.
alone() {
    local start ops command=("$1" "-passes=$2" -S) join=join_llvm
    if [[ $1 == mlir-opt* ]]; then
        command=("$1" --mlir-disable-threading "--pass-pipeline=builtin.module(builtin.module($2))")
        join=join_mlir
    fi
    rm -rf sample && mkdir sample
    find out/corpus -type f | sort | sed -n 1,1000p | xargs cp -t sample
    campaign recount -tool="$1" -pass="$2" -runs=0 -coverage=off sample
    ops=$(jq '.programs * .mean_ops' recount/stats.json)
    "$join" >whole
    for _ in 1 2 3; do
        start=$EPOCHREALTIME
        "${one_core[@]}" "${command[@]}" whole -o /dev/null || return
        calculate "$ops / ($EPOCHREALTIME - $start)"
    done 2>/dev/null | jq -s max
}

# row PASS [TOOL]: leaves the campaign's rate in $rate. The baseline is measured anew for each row,
# since the machine's speed drifts.
row() {
    local ops processes limit share=-
    read -r rate ops < <(on_one_core fuzz -pass="$1" ${2:+"-tool=$2"})
    # shellcheck disable=SC2016
    processes=$(per_second 'mlir-opt-22 --mlir-disable-threading -canonicalize programs/$(printf %06d $i).mlir')
    if [ -n "${2:-}" ] && limit=$(alone "$2" "$1"); then
        share=$(calculate "100 * $rate * $ops / $limit | round")%
    fi
    printf '%-34s %8.0f %4.0f %9.1f %6.1f %9s %9d %6.1f%% %6.0f%%\n' "${2:-built-in} $1" "$rate" "$ops" \
        "$processes" "$(calculate "$rate / $processes")" "$share" "$(jq .findings out/stats.json)" \
        "$(jq '100 * .failed / .programs' out/stats.json)" \
        "$(jq '.triage_microseconds / .seconds / 1e4' out/stats.json)"
}

printf '%-34s %8s %4s %9s %6s %9s %9s %7s %7s\n' CAMPAIGN 'PER SEC' OPS BASELINE RATIO 'OF LIMIT' \
    FINDINGS FAILED TRIAGE
cd "$scratch"
"$irfuzz" gen -n=100 -seed=1 -o=programs
row remove-dead-values
row simplifycfg opt-22
row 'default<O2>' opt-22
row remove-dead-values mlir-opt-19
row inline mlir-opt-16
row remove-dead-values mlir-opt-22
row canonicalize mlir-opt-22
read -r two_jobs _ < <(fuzz -tool=mlir-opt-22 -pass=canonicalize -jobs=2)
printf -- '-jobs=2 runs canonicalize %.1f times as fast as one job\n' "$(calculate "$two_jobs / $rate")"

# Thirty programs as one, so that the mix of ops is the same. Without feedback the seeds stay the
# parents, and with the programs that are made afresh the mean comes to about ten times the usual.
mkdir large
index=0
for part in programs/0000[0-8]?.mlir; do
    sed -E "s/@([A-Za-z0-9_]+)/@\1_$index/g" "$part" >>"large/$((index / 30)).mlir"
    index=$((index + 1))
done
cost_of() {
    seconds=30 fuzz -pass=remove-dead-values -coverage=off "$1"
}
read -r usual_rate usual_ops <<<"$(on_one_core cost_of programs)"
read -r large_rate large_ops <<<"$(on_one_core cost_of large)"
printf 'a program of %.0f ops costs %.1f times one of %.0f (%.1f times the size)\n' "$large_ops" \
    "$(calculate "$usual_rate / $large_rate")" "$usual_ops" "$(calculate "$large_ops / $usual_ops")"
