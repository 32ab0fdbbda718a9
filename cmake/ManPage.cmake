# A script that fills irfuzz.1.in from `irfuzz -help`, so that the two cannot drift apart.

execute_process(COMMAND ${IRFUZZ} -help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)

# Turns the rows under a heading into tagged paragraphs. `row` captures a term and its meaning.
function(read_table heading row variable)
  if(NOT help MATCHES "\n${heading}:((\n  [^\n]+)+)")
    message(FATAL_ERROR "irfuzz -help has no table of ${heading}")
  endif()
  string(REGEX REPLACE "\n  ${row}" "\n.TP\n.B \\1\n\\2" rows "${CMAKE_MATCH_1}")
  string(REPLACE "-" "\\-" rows "${rows}")
  string(STRIP "${rows}" rows)
  set(${variable} "${rows}" PARENT_SCOPE)
endfunction()

read_table(Commands "([^\n]*[^ \n])  +([^\n]*)" COMMANDS)
read_table(Flags "([^ \n]+) +([^\n]*)" FLAGS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/irfuzz.1.in ${OUTPUT} @ONLY)
