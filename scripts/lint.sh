#!/bin/bash
# Runs the formatter and the linters. clang-tidy needs the build that scripts/test.sh makes.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
. scripts/packages.sh

need clang-format-14 clang-tidy-14 shellcheck flake8 git jq
git ls-files -z '*.c' '*.h' '*.cpp' | xargs -0 clang-format-14 --dry-run --Werror
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources
git ls-files -z '*.py' | xargs -0 /usr/bin/flake8
# A source is compiled in several ways, and clang-tidy would check each of them.
mkdir -p build/lint
jq 'unique_by(.file)' build/compile_commands.json >build/lint/compile_commands.json
# fuzz/mlir.c needs MLIR's headers, which the tests do not install.
git ls-files -z '*.c' ':!fuzz/mlir.c' | xargs -0 -P "$(nproc)" -n 8 clang-tidy-14 -p build/lint --quiet 2>&1 |
    { grep -v 'warnings\? generated' || true; }
echo "lint: clean"
