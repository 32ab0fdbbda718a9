#!/bin/bash
# Replays the gallery, or the given files of it, and fails if a bug no longer shows.
#
# A file's first line is "TOOL FLAG: KIND". A miscompile may have a driver of the same name in
# drivers/, with which mlir-runner or lli shows the difference without irfuzz's interpreter.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
irfuzz=${IRFUZZ:-$here/../build/irfuzz}
ulimit -c 0

lowering='builtin.module(expand-strided-metadata,lower-affine,arith-expand,convert-scf-to-cf'
lowering+=',convert-to-llvm,reconcile-unrealized-casts)'

# What @driver returns when it calls the program on standard input.
run_with() {
    local lowered status=0
    lowered=$(sed '/^module {$/d; /^}$/d' | cat - "$1" | mlir-opt-22 --pass-pipeline="$lowering") ||
        return
    # With AVX-512, LLVM 22's code generator fails on a vector<1xi1> argument.
    { timeout 10 mlir-runner-22 --mattr=-avx512f -e driver --entry-point-result=i64 \
        <<<"$lowered"; } 2>/dev/null || status=$?
    ((status < 124)) || echo 'no return'
    ((status == 0 || status >= 124))
}

# Where the lowering itself is at fault, the driver names a pass that gets the input past it.
mlir_runs_differently() {
    local file=$1 flag=$2 driver=$3 detour before after
    detour=$(sed -n 's|^// detour: ||p' "$driver")
    before=$(mlir-opt-22 ${detour:+"$detour"} "$file" | run_with "$driver") &&
        after=$(mlir-opt-22 "$flag" "$file" | run_with "$driver") &&
        printf ' (mlir-runner: %s, then %s)' "$before" "$after" && [ "$before" != "$after" ]
}

# The same for LLVM IR. Any target will do for the pass, but lli runs the program on this machine.
lli_with() {
    local status=0
    sed '/^target /d' | cat - "$1" | lli-22 -O0 --entry-function=driver || status=$?
    echo "$status"
}

llvm_runs_differently() {
    local file=$1 flag=$2 driver=$3 before after
    before=$(lli_with "$driver" <"$file")
    after=$(opt-22 -S "$flag" "$file" | lli_with "$driver")
    printf ' (lli: %s, then %s)' "$before" "$after" && [ "$before" != "$after" ]
}

# A pass that corrupts memory can crash on one run and write invalid IR on the next, so either of
# these kinds stands for the other.
shows() {
    local tool=$1 flag=$2 kind=$3 file=$4 pass=${2#--pass-pipeline=} kinds=$3
    local driver=${file%/*}/drivers/${file##*/}
    [[ $kind != crash && $kind != invalid-output ]] || kinds='crash|invalid-output'
    pass=${pass#-passes=}
    [[ $("$irfuzz" -tool="$tool" -pass="${pass#-}" "$file") =~ ^"$file: "($kinds): ]] || return
    if [ ! -e "$driver" ]; then
        [ "$kind" != miscompile ] || printf ' (interpreter only)'
    elif [[ $file == *.ll ]]; then
        llvm_runs_differently "$file" "$flag" "$driver"
    else
        mlir_runs_differently "$file" "$flag" "$driver"
    fi
}

(($#)) || set -- "$here"/mlir-opt/*.mlir "$here"/opt/*.ll
shown=0
for file; do
    file=$(realpath "$file")
    read -r _ tool flag kind <"$file"
    printf '%-52s %s' "${file##*/}" "$kind"
    if shows "$tool" "${flag%:}" "$kind" "$file"; then
        shown=$((shown + 1))
        echo
    else
        echo ': DOES NOT SHOW'
    fi
done
echo "$shown of $# bugs show"
((shown == $#))
