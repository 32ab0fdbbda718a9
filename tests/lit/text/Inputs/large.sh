#!/bin/bash
# large.sh SHAPE N: prints a valid program that is large in one way.
set -euo pipefail
count=$2

# Prints the line N times, with I for the number of the line, from 0, and J for the next number.
repeat() {
    awk -v count="$count" -v line="$1" 'BEGIN {
        pieces = split(line, between, /[IJ]/)
        for (i = 0; i < count; i++) {
            for (piece = at = 1; piece < pieces; piece++) {
                at += length(between[piece])
                printf "%s%d", between[piece], i + (substr(line, at++, 1) == "J")
            }
            print between[pieces]
        }
    }'
}

echo 'func.func @large(%v0: i32, %c: i1) -> i32 {'
case $1 in
ops)
    repeat '%vJ = arith.addi %vI, %v0 : i32'
    ;;
buffers)
    repeat '%mI = memref.alloc() : memref<i32> %vJ = arith.constant I : i32'
    repeat 'memref.dealloc %mI : memref<i32>'
    ;;
blocks)
    repeat 'cf.br ^bJ(%vI : i32) ^bJ(%vJ: i32):'
    ;;
exits)
    repeat 'cf.cond_br %c, ^bJ, ^exit(%vI : i32) ^bJ: %vJ = arith.addi %vI, %v0 : i32'
    echo 'cf.br ^exit(%v0 : i32) ^exit(%result: i32):'
    count=0
    ;;
loops)
    echo 'cf.br ^b0 ^b0:'
    repeat '%vJ = arith.addi %vI, %v0 : i32 cf.cond_br %c, ^bJ, ^b0 ^bJ:'
    ;;
cases)
    echo 'cf.switch %v0 : i32, ['
    echo 'default: ^exit(%v0 : i32)'
    repeat ', I: ^exit(%v0 : i32)'
    echo "] ^exit(%v$count: i32):"
    ;;
attributes)
    echo "%v$count = arith.addi %v0, %v0 {x.first"
    repeat ', x.aI = I'
    echo '} : i32'
    ;;
functions)
    repeat 'return %v0 : i32 } func.func @fI(%v0: i32) -> i32 { %r = call @fI(%v0) : (i32) -> i32'
    count=0
    ;;
chunks)
    repeat 'return %v0 : i32 }\n// -----\nfunc.func @fI(%v0: i32) -> i32 {'
    count=0
    ;;
nesting)
    repeat '%vJ = scf.execute_region -> i32 {'
    echo 'scf.yield %v0 : i32'
    repeat '} scf.yield %v0 : i32' | sed '$s/ .*//'
    count=1
    ;;
esac
echo "return %v$count : i32 }"
