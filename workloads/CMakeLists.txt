# Every JDK runs the same class files, so they target the oldest release that javac has.
set(oldest_release 8)
if(Java_VERSION_MAJOR LESS 20)
  set(oldest_release 7)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.java *.ini)
set(portable ${sources})
list(FILTER portable INCLUDE REGEX "\\.java$")
# These use modules or jdk.jfr, which JDK 8 lacks.
set(modern ${portable})
list(FILTER modern INCLUDE REGEX "^(modules|recording)/")
list(REMOVE_ITEM portable ${modern})

set(classes ${TIPERF_LIB_DIR}/classes)
set(javac ${Java_JAVAC_EXECUTABLE} -g -Xlint:all,-options,-serial
          $<$<BOOL:${TIPERF_WERROR}>:-Werror> -d ${classes} -cp ${classes})
add_custom_command(
  OUTPUT ${classes}/tiperf/Harness.class
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${classes}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${classes}
  COMMAND ${javac} --release ${oldest_release} ${portable}
  COMMAND ${javac} --release 11 ${modern}
  DEPENDS ${portable} ${modern}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Compiling the workloads"
  COMMAND_EXPAND_LISTS VERBATIM)

# A workload's definition is the hash of its sources, so they are installed beside its manifest.
file(REMOVE_RECURSE ${TIPERF_LIB_DIR}/workloads)
set(installed ${classes}/tiperf/Harness.class)
function(install_source from to)
  add_custom_command(OUTPUT ${to} COMMAND ${CMAKE_COMMAND} -E copy ${from} ${to} DEPENDS ${from}
                     COMMENT "")
  set(installed ${installed} ${to} PARENT_SCOPE)
endfunction()
foreach(source ${sources})
  install_source(${CMAKE_CURRENT_SOURCE_DIR}/${source} ${TIPERF_LIB_DIR}/workloads/${source})
endforeach()
file(GLOB families CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/agents/families/*.c)
foreach(source ${families})
  get_filename_component(family ${source} NAME_WE)
  string(REPLACE "_" "-" folder ${family})
  install_source(${source} ${TIPERF_LIB_DIR}/workloads/${folder}/${family}.c)
endforeach()

add_custom_target(workloads ALL DEPENDS ${installed})
