#!/bin/bash
# Installs what is missing, builds, and runs the tests. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
. scripts/packages.sh

need "${build_packages[@]}" libcmocka-dev graphviz jq procps python3 shellcheck llvm \
    llvm-19 llvm-22 llvm-22-tools mlir-19-tools mlir-22-tools
cmake --preset test "$@"
cmake --build --preset test
ctest --preset test --parallel "$(nproc)"
