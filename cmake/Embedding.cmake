# libirfuzz, and what is built on it.

# Makes a static library of one object file, which holds all of `archive` and shows only the
# symbols that match `pattern`. Visibility alone hides nothing from a static link. ASan's flag must
# stay one for the whole program, or it would register every global twice.
function(irfuzz_seal name archive pattern)
  set(object ${PROJECT_BINARY_DIR}/${name}.o)
  add_custom_command(OUTPUT ${object} DEPENDS ${archive} VERBATIM
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:${archive}> -o ${object}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=${pattern}
      --keep-global-symbol=___asan_globals_registered ${object})
  add_library(${name} STATIC ${ARGN} ${object})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
endfunction()

irfuzz_seal(irfuzz_static irfuzz_core irfuzz_*)
target_link_libraries(irfuzz_static PUBLIC m)
set_target_properties(irfuzz_static PROPERTIES OUTPUT_NAME irfuzz EXPORT_NAME irfuzz)
add_library(irfuzz::irfuzz ALIAS irfuzz_static)

add_library(irfuzz_shared SHARED ${PROJECT_BINARY_DIR}/irfuzz_static.o)
add_dependencies(irfuzz_shared irfuzz_static)
target_link_libraries(irfuzz_shared PRIVATE m)
set_target_properties(irfuzz_shared PROPERTIES OUTPUT_NAME irfuzz EXPORT_NAME shared
  LINKER_LANGUAGE C VERSION ${PROJECT_VERSION} SOVERSION 0)
add_library(irfuzz::shared ALIAS irfuzz_shared)

foreach(library irfuzz_static irfuzz_shared)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

add_library(irfuzz-afl MODULE fuzz/afl/mutator.c src/os/file.c)
set_target_properties(irfuzz-afl PROPERTIES PREFIX "")
target_compile_definitions(irfuzz-afl PRIVATE _GNU_SOURCE)
target_link_libraries(irfuzz-afl PRIVATE irfuzz_core)
target_link_options(irfuzz-afl PRIVATE LINKER:--exclude-libs,ALL)

include(cmake/Fuzzers.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
else()
  set_target_properties(irfuzz_shared irfuzz-afl PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
