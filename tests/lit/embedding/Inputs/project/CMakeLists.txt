# Somebody else's project. It fetches irfuzz when given a repository, or else finds it installed.
cmake_minimum_required(VERSION 3.22)
project(outside C CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(irfuzz GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${REVISION})
  FetchContent_MakeAvailable(irfuzz)
else()
  find_package(irfuzz 0.1 REQUIRED)
endif()

add_executable(user user.c)
target_link_libraries(user irfuzz::irfuzz)

add_executable(shared_user user.c)
target_link_libraries(shared_user irfuzz::shared)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_executable(fuzzer fuzzer.cpp)
  target_compile_options(fuzzer PRIVATE -fsanitize=fuzzer -Wall -Wextra -Wpedantic -Werror)
  target_link_libraries(fuzzer irfuzz::irfuzz -fsanitize=fuzzer)
endif()
