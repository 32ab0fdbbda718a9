// Reduces a generated program, with functions of its own that are named like irfuzz's inner ones.
#include <irfuzz/irfuzz.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fail(const char *message);
char *reduce(irfuzz_session *session, const char *program);

void fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(1);
}

static bool has_part(const char *program, void *part) {
    return strstr(program, part) != NULL;
}

char *reduce(irfuzz_session *session, const char *program) {
    return irfuzz_reduce(session, program, has_part, "arith.select");
}

// Mutating a program nested this deep must not overflow the stack, whoever compiled the library.
static bool mutates_nested(irfuzz_session *session, size_t depth) {
    static const char open[] = "\"a.b\"() ({\n", close[] = "}) : () -> ()\n";
    char *text = calloc(depth, sizeof open + sizeof close), *end = text;
    for (size_t i = 0; i < 2 * depth; i++)
        end += sprintf(end, "%s", i < depth ? open : close);
    char *mutant = irfuzz_mutate(session, text, NULL, 1);
    bool mutates = mutant != NULL;
    free(mutant);
    free(text);
    return mutates;
}

int main(void) {
    irfuzz_session *session = irfuzz_new(NULL);
    char *small = NULL;
    for (uint64_t seed = 0; !small && seed < 100; seed++) {
        char *program = irfuzz_generate(session, seed);
        small = reduce(session, program);
        free(program);
    }
    if (!small || !mutates_nested(session, 490))
        fail(irfuzz_message(session));
    if (mutates_nested(session, 100000))
        fail("there is no limit on nesting");
    printf("irfuzz %s\n%s%s\n", irfuzz_version(), small, irfuzz_message(session));
    free(small);
    irfuzz_free(session);
    return 0;
}
