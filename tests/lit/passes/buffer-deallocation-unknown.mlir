// RUN: irfuzz opt -pass=buffer-deallocation %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt-19 --split-input-file --allow-unregistered-dialect %t
// RUN: mlir-opt-22 --split-input-file --allow-unregistered-dialect %t

// An unknown op that only takes a buffer uses it. One that may pass it on keeps it from being freed.
// CHECK-LABEL: @unknown_ops
// CHECK-NEXT: %[[USED:.*]] = memref.alloc
// CHECK: "demo.wrap"
// CHECK-NEXT: memref.dealloc %[[USED]]
// CHECK-NEXT: return
func.func @unknown_ops() {
  %used = memref.alloc() : memref<i32>
  %wrapped = memref.alloc() : memref<i32>
  "demo.use"(%used) : (memref<i32>) -> ()
  %box = "demo.wrap"(%wrapped) : (memref<i32>) -> !demo.box
  return
}

// -----

// CHECK-LABEL: @unknown_branch
// CHECK-NOT: dealloc
func.func @unknown_branch() {
  %b = memref.alloc() : memref<i32>
  "demo.branch"(%b)[^next] : (memref<i32>) -> ()
^next(%same: memref<i32>):
  return
}
