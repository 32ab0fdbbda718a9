# Turns profiles/*.profile into the rows of a C table, so that they need no file at run time.

file(GLOB profile_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/profiles/*.profile)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${profile_files})

set(profile_rows "")
foreach(file ${profile_files})
  get_filename_component(name ${file} NAME_WE)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND profile_rows "{\"${name}\", \"${bytes}\"},\n")
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/profiles.def CONTENT "${profile_rows}" @ONLY)
target_include_directories(irfuzz_flags INTERFACE ${PROJECT_BINARY_DIR}/generated)
