#!/bin/sh
# A CMake launcher that puts afl-clang-fast in the compiler's place, so that one build can
# instrument some of its files for AFL++ and leave the others as they are.
shift
AFL_QUIET=1 exec afl-clang-fast "$@"
