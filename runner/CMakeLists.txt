pkg_check_modules(RUNNER_LIBRARIES REQUIRED IMPORTED_TARGET
                  libgit2 libcurl>=7.85 libarchive libsodium)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.c)
add_library(runner STATIC ${sources})
target_link_libraries(runner PUBLIC core PkgConfig::RUNNER_LIBRARIES)
