# Each file in targets/ becomes fuzz_NAME. It replays the files that it is given, or with
# TIPERF_FUZZ, which needs clang, is driven by libFuzzer.
option(TIPERF_FUZZ "Link the fuzz targets with libFuzzer" OFF)

if(TIPERF_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  foreach(library core net runner)
    target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endif()

file(GLOB targets CONFIGURE_DEPENDS targets/*.c)
if(NOT TIPERF_SERVER)
  list(FILTER targets EXCLUDE REGEX webhook)
endif()
foreach(source ${targets})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source} fuzz.c)
  target_link_libraries(fuzz_${name} PRIVATE runner)
  if(TIPERF_FUZZ)
    target_sources(fuzz_${name} PRIVATE mutate.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE replay.c)
  endif()
endforeach()

add_dependencies(fuzz_commands tiperf-agent workloads)
if(TIPERF_SERVER)
  target_sources(fuzz_webhook PRIVATE ${PROJECT_SOURCE_DIR}/server/bot/webhook.c
                                      ${PROJECT_SOURCE_DIR}/server/bot/mention.c)
  pkg_check_modules(POSTGRES REQUIRED IMPORTED_TARGET libpq)
  target_link_libraries(fuzz_webhook PRIVATE PkgConfig::POSTGRES)
endif()
