name     dealloc
summary  buffers without frees, for passes that place them

placing  buffer-deallocation buffer-deallocation-pipeline ownership-based-buffer-deallocation

# MLIR's first deallocation pass, in 15 to 19, has no convention for returned buffers.
local    buffer-deallocation

# Nothing that frees, and no address, which a copy would change.
ops      func cf scf arith ub affine bufferization.clone
ops      memref.alloc memref.alloca memref.load memref.store memref.copy memref.cast memref.dim
ops      memref.subview
