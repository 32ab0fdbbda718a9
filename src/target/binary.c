#include "target/binary.h"

#include "os/file.h"
#include "support/map.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <unistd.h>

// Both are relative to the table's header.
typedef struct {
    int32_t start, description;
} UnwindRow;

struct Binary {
    Arena *arena;
    Elf *elf;
    const Elf64_Phdr *segments;
    size_t segment_count;
    uint64_t table_address;
    const UnwindRow *rows;
    size_t row_count;
    bool has_read_names;
    Map names; // by a function's start
    Dwarf *dwarf;
};

const uint8_t *binary_bytes(const Binary *binary, Extent extent) {
    size_t file_size;
    const uint8_t *file = (const uint8_t *)elf_rawfile(binary->elf, &file_size);
    for (size_t i = 0; i < binary->segment_count; i++) {
        const Elf64_Phdr *segment = &binary->segments[i];
        uint64_t within = extent.start - segment->p_vaddr;
        if (segment->p_type == PT_LOAD && within < segment->p_filesz &&
            extent.size <= segment->p_filesz - within &&
            segment->p_offset + segment->p_filesz <= file_size)
            return file + segment->p_offset + within;
    }
    return NULL;
}

// .eh_frame_hdr is a sorted index of .eh_frame. Every linker in use encodes it in the same way.
static void find_unwind_table(Binary *binary, const Elf64_Phdr *segment) {
    static const uint8_t usual[] = {1, DW_EH_PE_pcrel | DW_EH_PE_sdata4, DW_EH_PE_udata4,
                                    DW_EH_PE_datarel | DW_EH_PE_sdata4};
    enum { HEADER_SIZE = 12 };
    const uint8_t *table = binary_bytes(binary, (Extent){segment->p_vaddr, segment->p_filesz});
    if (!table || segment->p_filesz < HEADER_SIZE || memcmp(table, usual, sizeof usual) != 0)
        return;
    uint32_t count;
    memcpy(&count, table + HEADER_SIZE - sizeof count, sizeof count);
    binary->table_address = segment->p_vaddr;
    binary->rows = (const UnwindRow *)(table + HEADER_SIZE);
    binary->row_count = count * sizeof(UnwindRow) <= segment->p_filesz - HEADER_SIZE ? count : 0;
}

Binary *binary_open(const char *path) {
    elf_version(EV_CURRENT);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return NULL;
    Elf *elf = elf_begin(descriptor, ELF_C_READ_MMAP, NULL);
    elf_cntl(elf, ELF_C_FDREAD);
    close(descriptor);
    const Elf64_Phdr *segments = elf64_getphdr(elf);
    size_t count;
    if (!segments || elf_getphdrnum(elf, &count) != 0) {
        elf_end(elf);
        return NULL;
    }
    Arena *arena = arena_new();
    Binary *binary = arena_make(arena, Binary);
    *binary = (Binary){arena, elf, segments, .segment_count = count};
    for (size_t i = 0; i < count; i++)
        if (segments[i].p_type == PT_GNU_EH_FRAME)
            find_unwind_table(binary, &segments[i]);
    return binary;
}

void binary_close(Binary *binary) {
    if (!binary)
        return;
    dwarf_end(binary->dwarf);
    elf_end(binary->elf);
    arena_free(binary->arena);
}

// Functions

size_t binary_function_count(const Binary *binary) {
    return binary->row_count;
}

Extent binary_function(const Binary *binary, size_t index) {
    struct {
        uint32_t length, common_entry;
        int32_t start; // relative to this field
        uint32_t size;
    } entry;
    uint64_t start = binary->table_address + (uint64_t)binary->rows[index].start;
    uint64_t address = binary->table_address + (uint64_t)binary->rows[index].description;
    const uint8_t *bytes = binary_bytes(binary, (Extent){address, sizeof entry});
    if (!bytes)
        return (Extent){start, 0};
    memcpy(&entry, bytes, sizeof entry);
    // An entry that is encoded in another way does not agree with the index.
    bool agrees = address + 2 * sizeof(uint32_t) + (uint64_t)entry.start == start;
    return (Extent){start, agrees ? entry.size : 0};
}

Extent binary_function_at(const Binary *binary, uint64_t address) {
    size_t low = 0, high = binary->row_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (binary->table_address + (uint64_t)binary->rows[middle].start <= address)
            low = middle + 1;
        else
            high = middle;
    }
    Extent function = low ? binary_function(binary, low - 1) : (Extent){0};
    return address - function.start < function.size ? function : (Extent){address, 0};
}

// Names

static void read_names(Binary *binary) {
    binary->has_read_names = true;
    binary->dwarf = dwarf_begin_elf(binary->elf, DWARF_C_READ, NULL);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(binary->elf, section));) {
        const Elf64_Shdr *header = elf64_getshdr(section);
        if (!header || (header->sh_type != SHT_SYMTAB && header->sh_type != SHT_DYNSYM))
            continue;
        Elf_Data *data = elf_getdata(section, NULL);
        GElf_Sym symbol;
        for (int i = 0; gelf_getsym(data, i, &symbol); i++) {
            if (GELF_ST_TYPE(symbol.st_info) != STT_FUNC || !symbol.st_value)
                continue;
            const char *name = elf_strptr(binary->elf, header->sh_link, symbol.st_name);
            if (name)
                map_put(binary->arena, &binary->names, symbol.st_value, name);
        }
    }
}

// Clang writes no index from addresses to units.
static bool find_unit(Dwarf *dwarf, uint64_t address, Dwarf_Die *die) {
    for (Dwarf_CU *unit = NULL; dwarf_get_units(dwarf, unit, &unit, NULL, NULL, die, NULL) == 0;)
        if (dwarf_haspc(die, address) > 0)
            return true;
    return false;
}

static SourcePlace call_site(Dwarf_Die *unit, Dwarf_Die *inlined) {
    Dwarf_Attribute attribute;
    Dwarf_Word file = 0, line = 0;
    Dwarf_Files *files = NULL;
    dwarf_formudata(dwarf_attr(inlined, DW_AT_call_file, &attribute), &file);
    dwarf_formudata(dwarf_attr(inlined, DW_AT_call_line, &attribute), &line);
    dwarf_getsrcfiles(unit, &files, NULL);
    return (SourcePlace){NULL, dwarf_filesrc(files, file, NULL, NULL), (int)line};
}

static const char *function_name(Dwarf_Die *function) {
    Dwarf_Attribute attribute;
    const char *mangled =
        dwarf_formstring(dwarf_attr_integrate(function, DW_AT_linkage_name, &attribute));
    return mangled ? mangled : dwarf_diename(function);
}

static SourcePlaces debug_places(Dwarf *dwarf, Arena *arena, uint64_t address) {
    SourcePlaces places = {0};
    Dwarf_Die unit, *innermost = NULL, *scopes = NULL;
    if (!dwarf || !find_unit(dwarf, address, &unit))
        return places;
    int count = dwarf_getscopes(&unit, address, &innermost) > 0
                    ? dwarf_getscopes_die(innermost, &scopes)
                    : 0;
    Dwarf_Line *line = dwarf_getsrc_die(&unit, address);
    SourcePlace place = {.file = dwarf_linesrc(line, NULL, NULL)};
    dwarf_lineno(line, &place.line);
    for (int i = 0; i < count; i++) {
        int tag = dwarf_tag(&scopes[i]);
        if (tag != DW_TAG_subprogram && tag != DW_TAG_inlined_subroutine)
            continue;
        place.function = function_name(&scopes[i]);
        if (place.function)
            vec_push(arena, &places, place);
        place = call_site(&unit, &scopes[i]);
    }
    free(innermost);
    free(scopes);
    return places;
}

SourcePlaces binary_places(Binary *binary, Arena *arena, uint64_t address) {
    if (!binary->has_read_names)
        read_names(binary);
    SourcePlaces places = debug_places(binary->dwarf, arena, address);
    const char *name = map_get(&binary->names, binary_function_at(binary, address).start);
    if (!places.count && name)
        vec_push(arena, &places, (SourcePlace){.function = name});
    return places;
}

bool is_runtime_library(const char *path) {
    static const char *const prefixes[] = {"libc.",       "libm.",       "libpthread", "libdl.",
                                           "ld-",         "linux-vdso",  "libgcc_s",   "libstdc++",
                                           "libc++",      "libunwind",   "libasan",    "libubsan",
                                           "libclang_rt", "libjemalloc", "libtcmalloc"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (string_starts_with(path_last_name(path), prefixes[i]))
            return true;
    return string_starts_with(path, "/proc/"); // as irfuzz-preload.so is named
}
