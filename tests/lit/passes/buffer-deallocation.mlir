// RUN: irfuzz opt -pass=buffer-deallocation %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt-19 --split-input-file --allow-unregistered-dialect %t
// RUN: mlir-opt-22 --split-input-file --allow-unregistered-dialect %t

// RUN: irfuzz check %t
// RUN: irfuzz opt -pass=buffer-deallocation,buffer-deallocation %s | irfuzz check -

// One free, where the paths meet.
// CHECK-LABEL: @diamond
// CHECK-NEXT: %[[B:.*]] = memref.alloc
// CHECK-NOT: dealloc
// CHECK: memref.dealloc %[[B]]
// CHECK-NEXT: return
func.func @diamond(%c: i1, %x: i32) {
  %b = memref.alloc() : memref<i32>
  cf.cond_br %c, ^use, ^join
^use:
  memref.store %x, %b[] : memref<i32>
  cf.br ^join
^join:
  return
}

// -----

// The argument may be borrowed or owned, so a flag comes with it.
// CHECK-LABEL: @flag
// CHECK-NOT: clone
// CHECK: ^{{.*}}(%[[B:.*]]: memref<i32>, %[[OWNED:.*]]: i1):
// CHECK: bufferization.dealloc (%[[B]] : memref<i32>) if (%[[OWNED]])
func.func @flag(%c: i1, %x: i32, %borrowed: memref<i32>) {
  %b = memref.alloc() : memref<i32>
  cf.cond_br %c, ^join(%b : memref<i32>), ^join(%borrowed : memref<i32>)
^join(%either: memref<i32>):
  memref.store %x, %either[] : memref<i32>
  return
}

// -----

// The select inherits the buffer that it picked.
// CHECK-LABEL: @select
// CHECK: %[[PICKED:.*]] = arith.select
// CHECK: bufferization.dealloc {{.*}} retain (%[[PICKED]] : memref<i32>)
func.func @select(%c: i1) -> memref<i32> {
  %a = memref.alloc() : memref<i32>
  %b = memref.alloc() : memref<i32>
  %picked = arith.select %c, %a, %b : memref<i32>
  return %picked : memref<i32>
}

// -----

// CHECK-LABEL: @carried
// CHECK: affine.for {{.*}} -> (memref<i32>, i1)
func.func @carried(%first: memref<i32>) {
  %last = affine.for %i = 0 to 3 iter_args(%old = %first) -> (memref<i32>) {
    %new = memref.alloc() : memref<i32>
    affine.yield %new : memref<i32>
  }
  return
}

// -----

// The caller gets three buffers of its own.
// CHECK-LABEL: @results
// CHECK-NEXT: %[[B:.*]] = memref.alloc
// CHECK-NEXT: %[[AGAIN:.*]] = bufferization.clone %[[B]]
// CHECK-NEXT: %[[COPY:.*]] = bufferization.clone
// CHECK-NEXT: return %[[B]], %[[AGAIN]], %[[COPY]]
func.func @results(%borrowed: memref<i32>) -> (memref<i32>, memref<i32>, memref<i32>) {
  %b = memref.alloc() : memref<i32>
  return %b, %b, %borrowed : memref<i32>, memref<i32>, memref<i32>
}

// -----

// Only the buffer that nothing frees is left to the pass.
// CHECK-LABEL: @partly_managed
// CHECK-NEXT: %[[MANAGED:.*]] = memref.alloc
// CHECK-NEXT: %[[FORGOTTEN:.*]] = memref.alloc
// CHECK-NEXT: memref.alloca
// CHECK-NEXT: memref.dealloc %[[MANAGED]]
// CHECK-NEXT: memref.dealloc %[[FORGOTTEN]]
// CHECK-NEXT: return
func.func @partly_managed() {
  %managed = memref.alloc() : memref<i32>
  %forgotten = memref.alloc() : memref<i32>
  %stack = memref.alloca() : memref<i32>
  memref.dealloc %managed : memref<i32>
  return
}

// -----

// CHECK-LABEL: @realloc
// CHECK-COUNT-2: memref.dealloc
func.func @realloc() {
  %small = memref.alloc() : memref<2xi32>
  %large = memref.realloc %small : memref<2xi32> to memref<4xi32>
  return
}

// -----

// A select starts out owning nothing, even if a block where it has a flag is written before it.
// CHECK-LABEL: @use_written_first
func.func @use_written_first(%c: i1, %x: i32, %borrowed: memref<i32>) {
  cf.br ^pick
^use:
  memref.store %x, %picked[] : memref<i32>
  return
^pick:
  %b = memref.alloc() : memref<i32>
  %picked = arith.select %c, %borrowed, %b : memref<i32>
  cf.br ^use
}
