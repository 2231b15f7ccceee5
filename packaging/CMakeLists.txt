# What `cmake --install` lays down, in the components runner and server. The folders are fixed, since
# the runner finds lib/tiperf from its own place.
set(top ${PROJECT_SOURCE_DIR})
set(mode_755 OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# Man pages and completion, from what the program's --help says.
function(install_help program component)
  set(made ${CMAKE_CURRENT_BINARY_DIR}/${program})
  file(GLOB generator ${CMAKE_CURRENT_SOURCE_DIR}/help/*)
  add_custom_command(
    OUTPUT ${made}/bash-completion/completions/${program}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${made}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/help/generate $<TARGET_FILE:${program}> ${made}
    DEPENDS ${program} ${generator}
    COMMENT "Writing the man pages and completion of ${program}"
    VERBATIM)
  add_custom_target(${program}-help ALL DEPENDS ${made}/bash-completion/completions/${program})
  install(DIRECTORY ${made}/ DESTINATION share COMPONENT ${component})
endfunction()

# install_program(PROGRAM COMPONENT UNIT...)
function(install_program program component)
  install(TARGETS ${program} DESTINATION bin COMPONENT ${component})
  if(NOT CMAKE_CROSSCOMPILING)
    install_help(${program} ${component})
  endif()
  list(TRANSFORM ARGN PREPEND ${top}/ci/recipes/ OUTPUT_VARIABLE units)
  install(FILES ${units} DESTINATION lib/systemd/system COMPONENT ${component})
  install(CODE "set(units ${ARGN})" COMPONENT ${component})
  install(SCRIPT units.cmake COMPONENT ${component})
endfunction()

install_program(tiperf runner tiperf-track.service tiperf-track.timer tiperf-work.service)
install(DIRECTORY ${TIPERF_LIB_DIR} DESTINATION lib COMPONENT runner
        PATTERN run.sh PERMISSIONS ${mode_755})
install(FILES ${top}/README.md DESTINATION share/doc/tiperf COMPONENT runner)
install(DIRECTORY ${top}/docs DESTINATION share/doc/tiperf COMPONENT runner)
install(DIRECTORY ${top}/ci/recipes/ DESTINATION share/doc/tiperf/examples COMPONENT runner
        PATTERN tiperf-* EXCLUDE)

if(TIPERF_SERVER)
  install_program(tiperf-server server tiperf-server.service)
endif()

include(portable.cmake)
