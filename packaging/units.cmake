# Points the installed `units` at the programs. Only now is the prefix known.
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
string(REPLACE "%" "%%" escaped "${prefix}")
foreach(unit ${units})
  set(file "$ENV{DESTDIR}${prefix}/lib/systemd/system/${unit}")
  file(READ "${file}" text)
  string(REGEX REPLACE "=/usr/local(/bin/[a-z-]+)" "=\"${escaped}\\1\"" text "${text}")
  file(WRITE "${file}" "${text}")
endforeach()
