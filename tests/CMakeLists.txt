# Each unit/NAME_test.c is one cmocka program, built under ASan and UBSan.

set(IRFUZZ_PUBLIC_MLIR "" CACHE PATH "A folder of other projects' MLIR files, to test the reader")

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

irfuzz_sources(support_sources tests/support)
add_library(irfuzz_test_support STATIC ${support_sources})
target_link_libraries(irfuzz_test_support PUBLIC irfuzz_host_sanitized PkgConfig::CMOCKA)
target_compile_definitions(irfuzz_test_support PUBLIC
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
  PUBLIC_MLIR_FOLDER="${IRFUZZ_PUBLIC_MLIR}")

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} irfuzz_test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
