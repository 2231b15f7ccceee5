pkg_check_modules(CORE_LIBRARIES REQUIRED IMPORTED_TARGET glib-2.0>=2.68 jansson gsl)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(core STATIC ${sources})
target_link_libraries(core PUBLIC PkgConfig::CORE_LIBRARIES ${CSV_LIBRARY} m)
