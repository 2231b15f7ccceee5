pkg_check_modules(RUNNER_LIBRARIES REQUIRED IMPORTED_TARGET
                  libgit2 libcurl>=7.85 libarchive libsodium libdw)
find_library(IBERTY_LIBRARY iberty REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.c)
add_library(runner STATIC ${sources})
target_link_libraries(runner PUBLIC core PkgConfig::RUNNER_LIBRARIES ${IBERTY_LIBRARY})

add_executable(tiperf main.c)
target_link_libraries(tiperf PRIVATE runner)
add_dependencies(tiperf tiperf-agent workloads)
