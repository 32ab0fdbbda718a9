// The typing rule of each form of op: the verifier's half that looks at one op at a time.
#pragma once

#include "ir/query.h"

typedef struct {
    Arena *scratch;
    Symbols symbols;
} Typing;

// The rule that the op breaks, worded to follow its name, or NULL. An op may be checked only after
// the op around it has passed.
const char *typing_check(Typing *typing, const Op *op);
