// A fuzz target for a "pass" that replaces the text $FROM with $TO.
#include <irfuzz/target.h>

#include <string>

static irfuzz_session *set_up() {
    return irfuzz_new("my-pass");
}

static irfuzz_outcome run(const char *input, irfuzz_output *output, void *) {
    std::string text = input, from = getenv("FROM");
    size_t at = text.find(from);
    if (at != std::string::npos)
        text.replace(at, from.size(), getenv("TO"));
    irfuzz_write(output, text.data(), text.size());
    return IRFUZZ_WROTE_PROGRAM;
}

IRFUZZ_FUZZ_TARGET(set_up, run, nullptr)
