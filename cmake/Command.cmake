# The irfuzz command, and the code under it that needs files and processes.

pkg_check_modules(HOST REQUIRED IMPORTED_TARGET jansson libdw libelf)
find_library(ZYDIS_LIBRARY Zydis REQUIRED)

irfuzz_sources(host_sources src/os src/target src/target/tool src/target/coverage src/findings)
foreach(variant "" _sanitized)
  add_library(irfuzz_host${variant} STATIC EXCLUDE_FROM_ALL ${host_sources})
  target_compile_definitions(irfuzz_host${variant} PUBLIC _GNU_SOURCE)
  target_link_libraries(irfuzz_host${variant}
    PUBLIC irfuzz_core${variant} PkgConfig::HOST ${ZYDIS_LIBRARY})
endforeach()
