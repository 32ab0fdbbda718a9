name       async-policy
summary    async values, for the pass that counts references by a fixed policy

# That pass is right only for programs that await each value once and in a set manner.
passes     async-runtime-policy-based-ref-counting

extends    async
ownership  ignored
