pkg_check_modules(SERVER_LIBRARIES REQUIRED IMPORTED_TARGET libpq libmicrohttpd>=0.9.74 libsodium
                  libdeflate)
find_program(NPM npm REQUIRED)

# The pages are bundled from a copy, so that build folders share nothing and the checkout can be
# read-only.
set(top ${PROJECT_SOURCE_DIR})
set(pages ${CMAKE_CURRENT_BINARY_DIR}/pages)
set(manifests ${top}/package.json ${top}/package-lock.json ${top}/.npmrc)
file(MAKE_DIRECTORY ${pages})
add_custom_command(
  OUTPUT ${pages}/installed
  COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
  COMMAND ${NPM} ci --omit=dev --ignore-scripts --prefer-offline --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch installed
  DEPENDS ${manifests}
  WORKING_DIRECTORY ${pages}
  COMMENT "Installing the pages' libraries"
  VERBATIM)

set(bundles ${pages}/dist/app.js ${pages}/dist/app.css ${pages}/dist/flame.js)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${top}/web/*)
add_custom_command(
  OUTPUT ${bundles}
  COMMAND ${CMAKE_COMMAND} -E rm -rf web
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${top}/web web
  COMMAND ${NPM} run --silent bundle
  DEPENDS ${pages}/installed ${page_sources}
  WORKING_DIRECTORY ${pages}
  COMMENT "Bundling the pages"
  VERBATIM)

file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${top}/sql/*.sql ${top}/server/api/openapi/*.json)
file(GLOB families CONFIGURE_DEPENDS ${top}/workloads/*/workloads.ini)
set(embedded ${texts} ${families} ${top}/web/index.html ${top}/web/icon.svg ${bundles})
add_custom_command(
  OUTPUT embedded_files.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" "-DROOTS=${pages};${top}" -DOUTPUT=embedded_files.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${embedded} embed.cmake
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(tiperf-server ${sources} embedded_files.c)
target_link_libraries(tiperf-server PRIVATE net PkgConfig::SERVER_LIBRARIES)
