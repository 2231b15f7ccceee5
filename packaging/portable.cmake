# The runner that packaging/archive builds. Linking libarchive and GSL statically leaves out the parts
# that need ICU, libstdc++ and a newer glibc. Where they have no static form, there is no archive.
find_library(STATIC_ARCHIVE libarchive.a)
find_library(STATIC_GSL libgsl.a)
pkg_check_modules(PORTABLE_LIBRARIES QUIET IMPORTED_TARGET libssl)
if(NOT STATIC_ARCHIVE OR NOT STATIC_GSL OR NOT PORTABLE_LIBRARIES_FOUND)
  return()
endif()
# What libarchive.a needs. The shared libarchive has brought these, without their headers.
set(codecs libz.so.1 libbz2.so.1.0 liblzma.so.5 liblz4.so.1 libzstd.so.1 libnettle.so.8 libacl.so.1)
list(TRANSFORM codecs PREPEND -l:)

add_executable(tiperf-portable EXCLUDE_FROM_ALL ${top}/runner/main.c certificates.c)
add_dependencies(tiperf-portable tiperf-help)
target_link_libraries(tiperf-portable PRIVATE runner net core ${STATIC_ARCHIVE} ${STATIC_GSL}
                      ${codecs} PkgConfig::PORTABLE_LIBRARIES)
# Unlike a RUNPATH, an RPATH also serves the libraries' own needs. Unlike LD_LIBRARY_PATH, it does
# not reach the JVMs.
target_link_options(tiperf-portable PRIVATE LINKER:--as-needed,--disable-new-dtags
                    LINKER:--wrap=curl_easy_init,--wrap=git_libgit2_init)
set_target_properties(tiperf-portable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                      INSTALL_RPATH "$ORIGIN/../lib/tiperf/system" BUILD_WITH_INSTALL_RPATH ON)
