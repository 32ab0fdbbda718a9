name       daphne
summary    the reference-counted matrices and frames of the DAPHNE compiler

placing    manage-obj-refs ref-counting
# daphne-opt does not register cf.
ops        func scf arith

counted    !daphne.Matrix !daphne.Frame
arguments  owned
return     daphne.return

create     daphne.fill (f64, index, index) -> !daphne.Matrix<?x?xf64>
create     daphne.ewMul (!daphne.Matrix<?x?xf64>, f64) -> !daphne.Matrix<?x?xf64>
use        daphne.print (!daphne.Matrix<?x?xf64>, i1, i1) -> ()
retain     daphne.incRef
release    daphne.decRef

# Any other kernel reads its operands and gives new objects.
create     daphne.*
