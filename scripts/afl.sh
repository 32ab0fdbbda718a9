#!/bin/bash
# Builds a reference pass's target for AFL++, and starts afl-fuzz on it with irfuzz's mutator.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/packages.sh
. "$root/scripts/packages.sh"

refuse() {
    echo "irfuzz: $1" >&2
    exit 2
}

[[ ${1:--} != -* ]] ||
    refuse "usage: $0 PASS [afl-fuzz's flags, such as -V SECONDS, -M NAME, -S NAME, -i DIR, -o DIR]"
pass=$1
shift
name=${pass//-/_}

need "${build_packages[@]}" afl++
mkdir -p "$root/build"
# Instances that are started together take turns to build.
log=$(
    exec 2>&1 9>"$root/build/afl.lock"
    flock 9
    cmake -S "$root" --preset default -DIRFUZZ_AFL=ON >/dev/null &&
        cmake --build "$root/build" --target irfuzz-afl "afl_$name"
) || case $log in
*"unknown target"*) refuse "'$pass' is no built-in pass; \`irfuzz list\` shows them" ;;
*) refuse "the build failed:"$'\n'"$log" ;;
esac
target=$root/build/afl/${name}_fuzzer
# afl-fuzz would hide what the target says about a wrong IRFUZZ_INJECT.
log=$("$target" /dev/null 2>&1) || refuse "${log##*irfuzz: }"

# afl-fuzz would fit its time limit to the tiny seeds, and then drop the larger mutants unjudged.
seeds=(-i "$root/corpus") out=(-o "irfuzz-out/afl-$pass") timeout=(-t 1000)
for word; do
    [[ $word != -i* ]] || seeds=()
    [[ $word != -o* ]] || out=()
    [[ $word != -t* ]] || timeout=()
done
((${#out[@]} == 0)) || mkdir -p irfuzz-out

# AFL++'s own mutations would only break the text. The rest spares you its advice on tuning.
export IRFUZZ_PASS=$pass AFL_CUSTOM_MUTATOR_LIBRARY=$root/build/irfuzz-afl.so
export AFL_CUSTOM_MUTATOR_ONLY=1 AFL_AUTORESUME=1
export AFL_SKIP_CPUFREQ=1 AFL_TRY_AFFINITY=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1
exec afl-fuzz "${seeds[@]}" "${out[@]}" "${timeout[@]}" "$@" -- "$target"
