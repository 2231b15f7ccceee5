pkg_check_modules(RUNNER_LIBRARIES REQUIRED IMPORTED_TARGET
                  libgit2 libarchive libsodium libdw)
find_library(IBERTY_LIBRARY iberty REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.c)
add_library(runner STATIC ${sources})
target_link_libraries(runner PUBLIC net PkgConfig::RUNNER_LIBRARIES ${IBERTY_LIBRARY})

add_executable(tiperf main.c)
target_link_libraries(tiperf PRIVATE runner)
add_dependencies(tiperf tiperf-agent workloads)

# What `tiperf reproduce` copies. The JDK's headers go along, since JDK 8's lack newer functions.
set(kit ${TIPERF_LIB_DIR}/reproducer)
file(REMOVE_RECURSE ${kit})
function(add_to_kit from name)
  add_custom_command(OUTPUT ${kit}/${name} COMMAND ${CMAKE_COMMAND} -E copy ${from} ${kit}/${name}
                     DEPENDS ${from} COMMENT "")
  set(kit_files ${kit_files} ${kit}/${name} PARENT_SCOPE)
endfunction()
file(GLOB_RECURSE agent_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/agents/*.[ch])
foreach(source ${agent_sources})
  add_to_kit(${PROJECT_SOURCE_DIR}/${source} ${source})
endforeach()
foreach(header ${jdk_include}/jni.h ${jdk_include}/jvmti.h ${jdk_include}/linux/jni_md.h
               ${jdk_include}/classfile_constants.h ${PROJECT_SOURCE_DIR}/agents/tiperf.h)
  get_filename_component(name ${header} NAME)
  add_to_kit(${header} include/${name})
endforeach()
add_to_kit(${CMAKE_CURRENT_SOURCE_DIR}/reproducer/run.sh run.sh)
add_to_kit(${CMAKE_CURRENT_SOURCE_DIR}/reproducer/Reproducer.java src/tiperf/Reproducer.java)
add_custom_target(reproducer ALL DEPENDS ${kit_files})
add_dependencies(tiperf reproducer)
