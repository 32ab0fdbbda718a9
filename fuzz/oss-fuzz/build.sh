#!/bin/bash
# Builds the stand-alone targets into $OUT, for OSS-Fuzz and ClusterFuzzLite. CMake takes the
# compilers and their flags, the sanitizer among them, from the environment.
set -euo pipefail
root=$SRC/irfuzz
build=$WORK/irfuzz-build

rm -rf "$build"
cmake -S "$root" -B "$build" -DIRFUZZ_COMMAND=OFF -DIRFUZZ_FUZZERS=ON -DIRFUZZ_SANITIZERS= \
    -DIRFUZZ_FUZZING_ENGINE="$LIB_FUZZING_ENGINE"
cmake --build "$build" --parallel "$(nproc)" --target irfuzz_fuzzers
(cd "$root/corpus" && zip -qr "$build/seeds.zip" .)

for target in "$build"/fuzz/*_fuzzer; do
    name=$OUT/$(basename "$target")
    cp "$target" "$name"
    cp "$build/seeds.zip" "${name}_seed_corpus.zip"
    cp "$root/fuzz/oss-fuzz/fuzzer.options" "$name.options"
    cat "$root"/dict/*.dict >"$name.dict"
done
