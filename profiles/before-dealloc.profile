name       before-dealloc
summary    buffers without frees, for passes that move allocations before frees are placed

passes     buffer-hoisting buffer-loop-hoisting promote-buffers-to-stack
passes     buffer-results-to-out-params drop-equivalent-buffer-results

extends    dealloc
ownership  ignored
