// mlir-opt-22 -lower-host-to-llvm: invalid-output
// The C wrapper of a function is declared although a function of that name exists.
func.func private @_mlir_ciface_external1()
func.func private @external1()
