cmake_minimum_required(VERSION 3.19)
project(tiperf VERSION 0.1.0 LANGUAGES C)

option(TIPERF_SERVER "Build tiperf-server, which needs libpq, libmicrohttpd and npm" ON)
option(TIPERF_AGENT_ONLY "Build the timing agent alone, which needs only libc" OFF)
option(TIPERF_TESTS "Build the test programs" OFF)
option(TIPERF_WERROR "Treat compiler warnings as errors" OFF)
option(TIPERF_SANITIZE "Build the runner, the server and the tests with ASan and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build tree has the layout of an installation, so the programs run in place.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(TIPERF_LIB_DIR ${PROJECT_BINARY_DIR}/lib/tiperf)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(_GNU_SOURCE TIPERF_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wshadow -Wformat=2 -Wno-missing-field-initializers)
# No binary names the folders in which it was built.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}=. -ffile-prefix-map=${PROJECT_BINARY_DIR}=.)
if(TIPERF_WERROR)
  add_compile_options(-Werror)
endif()

find_package(Java 11 REQUIRED COMPONENTS Development)

file(REAL_PATH ${Java_JAVAC_EXECUTABLE} javac_path)
get_filename_component(jdk_include ${javac_path}/../../include ABSOLUTE)
add_library(jvmti_headers INTERFACE)
target_include_directories(jvmti_headers SYSTEM INTERFACE ${jdk_include} ${jdk_include}/linux)

add_subdirectory(agents)
if(TIPERF_AGENT_ONLY)
  return()
endif()

find_package(PkgConfig REQUIRED)
add_subdirectory(workloads)
if(TIPERF_TESTS)
  add_subdirectory(tests/agents)
endif()

# Everything added below this line runs in a process of its own, which is not measured, and where
# ASan can load.
add_compile_options(-fstack-protector-strong)
add_link_options(LINKER:-z,relro,-z,now)
if(TIPERF_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(core)
add_subdirectory(net)
add_subdirectory(runner)
if(TIPERF_SERVER)
  add_subdirectory(server)
endif()
if(NOT TIPERF_SANITIZE)
  add_subdirectory(packaging)
endif()
if(TIPERF_TESTS)
  add_subdirectory(tests)
endif()
