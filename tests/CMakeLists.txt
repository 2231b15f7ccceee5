# Each file in unit/ is a GLib test program. Each in drivers/ is a program that test scripts call.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

file(GLOB programs CONFIGURE_DEPENDS unit/*_test.c drivers/*.c)
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE runner)
  target_compile_definitions(${name} PRIVATE TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()

add_subdirectory(fuzz)
