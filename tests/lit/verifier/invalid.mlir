// Each chunk breaks one rule. MLIR refuses as many as irfuzz does.
// RUN: irfuzz opt %s 2>%t; test $? -eq 2
// RUN: FileCheck %s <%t
// RUN: not mlir-opt-22 --split-input-file %s 2>%t.mlir-opt
// RUN: test "$(grep -c ': error: ' %t.mlir-opt)" -eq "$(grep -c '^irfuzz: ' %t)"

func.func @not_dominated(%c: i1) -> i1 {
  cf.cond_br %c, ^a, ^b
^a:
  %v = arith.xori %c, %c : i1
  cf.br ^b
^b:
  // CHECK: invalid.mlir:[[@LINE+1]]:3: 'func.return' uses a value whose definition does not dominate it
  return %v : i1
}

// -----

func.func @nested_in_unreachable(%c: i1) {
  return
^dead:
  scf.if %c {
    // CHECK: :[[@LINE+1]]:{{.*}} does not dominate
    %early = arith.xori %late, %c : i1
  }
  %late = arith.xori %c, %c : i1
  return
}

// -----

func.func @too_few() {
  // CHECK: :[[@LINE+1]]:{{.*}} passes the wrong number of values
  cf.br ^a
^a(%x: i8):
  return
}

// -----

func.func @wrong_type(%c: i1) {
  // CHECK: :[[@LINE+1]]:{{.*}} passes a value of the wrong type
  cf.br ^a(%c : i1)
^a(%x: i8):
  return
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} does not end in a terminator
func.func @open_ended() {
  %c = arith.constant true
}

// -----

func.func @missing_callee() {
  // CHECK: :[[@LINE+1]]:{{.*}} calls a function that does not exist
  call @nobody() : () -> ()
  return
}

// -----

// CHECK: has the name of another function
func.func private @twice()
func.func private @twice()

// -----

func.func @wrong_result(%c: i1) -> i8 {
  // CHECK: :[[@LINE+1]]:{{.*}} do not match the function's results
  return %c : i1
}

// -----

func.func @narrowing_extension(%x: i8) {
  // CHECK: :[[@LINE+1]]:{{.*}} cannot convert between these types
  %c = arith.extsi %x : i8 to i1
  return
}

// -----

func.func @no_index(%m: memref<4xi8>) {
  // CHECK: :[[@LINE+1]]:{{.*}} needs an index for each dimension
  %x = "memref.load"(%m) : (memref<4xi8>) -> i8
  return
}
