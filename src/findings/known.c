#include "findings/known.h"

#include "os/file.h"

#include <ctype.h>

enum { MAX_LIST_BYTES = 16 << 20 };

bool known_read(Arena *arena, const char *path, StringList *known, Error *error) {
    const char *text = file_read_text(arena, path, MAX_LIST_BYTES, error);
    if (!text)
        return false;
    StringList lines = string_split(arena, text, "\r\n");
    FOR_EACH (const char *, line, lines) {
        line += strspn(line, " \t");
        size_t length = strlen(line);
        while (length && isspace((unsigned char)line[length - 1]))
            length--;
        if (length && *line != '#')
            vec_push(arena, known, string_slice(arena, line, length));
    }
    return true;
}

bool known_has(StringList known, const char *id, const char *signature) {
    FOR_EACH (const char *, line, known)
        if (string_equal(line, signature) ||
            (string_starts_with(line, id) && strchr(" \t#", line[strlen(id)])))
            return true;
    return false;
}
