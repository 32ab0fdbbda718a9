// mlir-opt-22 -convert-pdl-to-pdl-interp: invalid-output
// A function named matcher is added to a module that has one already.
"pdl_interp.func"() <{function_type = (!pdl.operation) -> (), sym_name = "matcher"}> ({
^bb0(%arg0: !pdl.operation):
  "pdl_interp.finalize"() : () -> ()
}) : () -> ()
