#!/bin/bash
# Runs the formatter and the linters. clang-tidy needs the build that scripts/test.sh makes.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
. scripts/packages.sh

need clang-format-14 clang-tidy-14 shellcheck flake8 git
git ls-files -z '*.c' '*.h' '*.cpp' | xargs -0 clang-format-14 --dry-run --Werror
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources
git ls-files -z '*.py' | xargs -0 /usr/bin/flake8
# fuzz/mlir.c needs MLIR's headers, which the tests do not install.
git ls-files -z '*.c' ':!fuzz/mlir.c' | xargs -0 -P "$(nproc)" -n 8 clang-tidy-14 -p build --quiet 2>&1 |
    { grep -v 'warnings\? generated' || true; }
echo "lint: clean"
