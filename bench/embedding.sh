#!/bin/bash
# The slow checks of embedding, on a clone of the last commit: bench/embedding.sh [CHECK...]
#
#   afl       afl-fuzz finds the five founding faults from one trivial seed, and queues only valid IR
#   sharing   an -M and an -S instance share their finds, and corpora move between the engines
#   oss-fuzz  build.sh's targets run after being moved, with each sanitizer
#   mlir      the in-process target finds a real bug, and nothing in cse (needs libmlir-22-dev)
#   fetch     an outside project builds with FetchContent and gcc
#   install   `cmake --install` works with the source and the build gone
#   deb       so does the Debian package, which is installed and removed again (needs root)
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
outside=$root/tests/lit/embedding/Inputs/project
clone=$work/irfuzz
cd "$work"

# Shows a command's output only when it fails.
quietly() {
    "$@" >"$work/log" 2>&1 && return
    tail -n 40 "$work/log"
    echo "FAILED: $*"
    exit 1
}

fails() {
    ! "$@"
}

get_source() {
    [ -d "$clone" ] || git clone -q "file://$root" "$clone"
}

build() {
    get_source
    quietly cmake -S "$clone" --preset default "$@"
    quietly cmake --build "$clone/build"
}

# figure NAME INSTANCE: from the statistics of an afl-fuzz.
figure() {
    sed -n "s/^$1 *: //p" "$2/fuzzer_stats"
}

# Both irfuzz and MLIR itself take each file for a valid program.
verify_all() {
    sed -s '$a// -----' "$@" >all.mlir
    quietly "$clone/build/irfuzz" opt all.mlir
    quietly mlir-opt-22 --split-input-file all.mlir
}

check_afl() {
    build -DIRFUZZ_FUZZERS=ON
    mkdir -p trivial
    printf 'func.func @main() {\n  return\n}\n' >trivial/seed.mlir
    local irfuzz=$clone/build/irfuzz pair pass fault found crashes queue
    for pair in remove-dead-values:erased-region-cleanup loop-deletion:exitless-outside-use \
        buffer-deallocation:no-common-postdominator ref-counting:select-alias \
        erase-walk:erase-with-uses; do
        pass=${pair%:*} fault=${pair#*:}
        IRFUZZ_INJECT=$fault AFL_BENCH_UNTIL_CRASH=1 \
            quietly "$clone/scripts/afl.sh" "$pass" -i trivial -o "$fault" -s 1 -V 120
        found=$fault/default
        crashes=("$found"/crashes/id*) queue=("$found"/queue/id*)
        quietly "$irfuzz" -pass="$pass" "${crashes[0]}" "${queue[@]}"
        quietly "$irfuzz" reduce -pass="$pass" -inject="$fault" "${crashes[0]}" -o="$fault.mlir"
        verify_all "${queue[@]}"
        quietly "$clone/build/fuzz/${pass//-/_}_fuzzer" -runs=0 "$found/queue"
        echo "afl: $fault after $(figure execs_done "$found") runs, $(figure run_time "$found") s;" \
            "${#queue[@]} valid queue entries, stability $(figure stability "$found")"
    done
}

# One corpus goes from the command to libFuzzer, to AFL++, and back.
check_sharing() {
    build -DIRFUZZ_FUZZERS=ON
    local irfuzz=$clone/build/irfuzz afl=("$clone/scripts/afl.sh" loop-deletion) second imported
    quietly "$irfuzz" -pass=loop-deletion -seed=1 -runs=20 -out=first-steps
    quietly "$clone/build/fuzz/loop_deletion_fuzzer" -seed=1 -runs=20 first-steps/corpus
    afl+=(-i first-steps/corpus -o shared -V 10)
    "${afl[@]}" -S second >second.log 2>&1 &
    second=$!
    quietly "${afl[@]}" -M main
    quietly wait "$second"
    # Instances look at each other only now and then, but a resumed one can be told to do so at once.
    AFL_IMPORT_FIRST=1 quietly "${afl[@]}" -M main
    imported=$(figure corpus_imported shared/main)
    quietly test "$imported" -gt 0
    verify_all shared/*/queue/id*
    quietly "$irfuzz" merge -pass=loop-deletion shared/*/queue -o=merged
    echo "sharing: $imported entries imported; back in irfuzz: $(tail -n 1 log)"
}

check_oss_fuzz() {
    get_source
    local sanitizer flags target
    for sanitizer in address undefined; do
        flags="-O1 -fno-omit-frame-pointer -gline-tables-only -fsanitize=fuzzer-no-link"
        flags+=" -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION"
        flags+=" -fsanitize=$sanitizer -fno-sanitize-recover=$sanitizer"
        # OSS-Fuzz asks for this check too, but does not stop at it.
        [ "$sanitizer" = address ] || flags+=" -fsanitize=unsigned-integer-overflow"
        mkdir out objects
        quietly env SRC="$work" WORK="$work/objects" OUT="$work/out" SANITIZER="$sanitizer" \
            CC="${CC:-clang}" CXX="${CXX:-clang++}" CFLAGS="$flags" CXXFLAGS="$flags" \
            FUZZING_ENGINE=libfuzzer LIB_FUZZING_ENGINE=-fsanitize=fuzzer \
            "$clone/.clusterfuzzlite/build.sh"
        rm -r objects
        mv out "$sanitizer"
        for target in "$sanitizer"/*_fuzzer; do
            quietly "$target" -runs=4
            quietly unzip -o "${target}_seed_corpus.zip" -d seeds
            quietly "$target" -runs=500 -dict="$target.dict" seeds
            rm -r seeds
            echo "oss-fuzz: $target runs"
        done
    done
}

check_mlir() {
    build -DIRFUZZ_MLIR=ON
    local target=$clone/build/fuzz/mlir_fuzzer
    IRFUZZ_PASS=remove-dead-values \
        quietly fails "$target" -seed=1 -max_total_time=60 -exact_artifact_path=crash
    quietly "$clone/build/irfuzz" reduce -tool=mlir-opt-22 -pass=remove-dead-values crash -o=bug.mlir
    echo "mlir: a bug in remove-dead-values, which mlir-opt-22 has too:"
    cat bug.mlir
    IRFUZZ_PASS=cse quietly "$target" -seed=1 -max_total_time=20
    echo "mlir: nothing in cse: $(grep '^Done' log)"
}

check_fetch() {
    CC=gcc CXX=g++ quietly cmake -S "$outside" -B fetching -DREPOSITORY="file://$root" \
        -DIRFUZZ_WERROR=ON -DREVISION="$(git -C "$root" rev-parse HEAD)"
    quietly cmake --build fetching --parallel "$(nproc)"
    quietly fetching/user
    quietly fetching/shared_user
    echo "fetch: builds with gcc without a warning, and runs"
}

# Uses the tree at a prefix, with the clone out of reach.
use_installed() {
    local label=$1 prefix=$2 flags coverage
    mv "$clone" hidden
    for flags in -pass=remove-dead-values "-tool=mlir-opt-22 -pass=cse"; do
        # shellcheck disable=SC2086
        quietly "$prefix/bin/irfuzz" $flags -runs=500 -out=campaign "$prefix/share/irfuzz/corpus"
        coverage=$(jq .coverage campaign/stats.json)
        quietly test "$coverage" -gt 100
        echo "$label: $flags runs with coverage $coverage"
        rm -r campaign
    done
    quietly fails "$prefix/bin/irfuzz" -pass=erase-walk -inject=erase-with-uses -max_findings=1 \
        -max_total_time=60 -out=campaign
    quietly grep 'in erase_unreachable' campaign/findings/*/finding.json
    echo "$label: a crash in a built-in pass is named by its function"
    rm -r campaign
    CXX=clang++ quietly cmake -S "$outside" -B finding -DCMAKE_PREFIX_PATH="$prefix"
    quietly cmake --build finding
    quietly finding/user
    quietly finding/shared_user
    FROM=cf.br TO=cf.br quietly finding/fuzzer -runs=100
    echo "$label: find_package works, from C and C++"
    rm -r finding
    mv hidden "$clone"
}

check_install() {
    build
    quietly cmake --install "$clone/build" --prefix first
    mv first "moved here"
    use_installed install "$work/moved here"
}

check_deb() {
    quietly fails dpkg --status irfuzz
    build
    quietly cpack --config "$clone/build/CPackConfig.cmake" -B package
    dpkg-deb --field package/*.deb Depends Recommends
    (
        trap 'dpkg --purge irfuzz >/dev/null' EXIT
        quietly dpkg --install package/*.deb
        use_installed deb /usr
    )
}

(($#)) || set -- afl sharing oss-fuzz mlir fetch install deb
for check; do
    "check_${check//-/_}"
done
