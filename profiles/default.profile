name     default
summary  every op that irfuzz knows; a pass must leave a balanced program balanced

ops      func cf scf arith memref bufferization ub affine llvm omp
