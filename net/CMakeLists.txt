pkg_check_modules(NET_LIBRARIES REQUIRED IMPORTED_TARGET libcurl>=7.85 libcrypto>=3)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(net STATIC ${sources})
target_link_libraries(net PUBLIC core PkgConfig::NET_LIBRARIES)
