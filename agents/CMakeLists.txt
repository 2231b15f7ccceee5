file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(tiperf-agent MODULE ${sources})
target_link_libraries(tiperf-agent PRIVATE jvmti_headers ${CMAKE_DL_LIBS} pthread)
# The agent is part of every measurement, so it is optimised in every build type.
target_compile_options(tiperf-agent PRIVATE -O2 -fvisibility=hidden)
# The sampler brings its own unwinder: a JDK may load an older libgcc, whose unwinder takes locks.
target_link_options(tiperf-agent PRIVATE -Wl,-z,now -static-libgcc)
set_target_properties(tiperf-agent PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${TIPERF_LIB_DIR})
configure_file(tiperf.h ${TIPERF_LIB_DIR}/include/tiperf.h COPYONLY)
