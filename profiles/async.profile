name       async
summary    the reference-counted tokens and values of MLIR's async runtime

passes     async-runtime-ref-counting-opt
placing    async-runtime-ref-counting ref-counting
ops        func cf scf arith

counted    !async.token !async.value !async.group
arguments  owned

# A token or a value starts with two references. Setting it available, or to an error, drops one.
create     async.runtime.create () -> !async.token pending
create     async.runtime.create () -> !async.value<f32> pending
create     async.runtime.create_group
settle     async.runtime.set_available (!async.token) -> ()
settle     async.runtime.set_available (!async.value<f32>) -> ()
settle     async.runtime.set_error

use        async.runtime.await (!async.token) -> ()
use        async.runtime.await (!async.value<f32>) -> ()
use        async.runtime.is_error
use        async.runtime.store
use        async.runtime.load
use        async.runtime.add_to_group

retain     async.runtime.add_ref {count = 1 : i64} by count
release    async.runtime.drop_ref {count = 1 : i64} by count
