# shellcheck shell=bash disable=SC2154
# Plants faults in JVMTI functions with tests/agents/plant.c. Needs $build.

# slot_of FUNCTION: its position in the function table, from the comments in jvmti.h.
slot_of() {
    local header
    header=$(dirname "$(readlink -f "$(command -v javac)")")/../include/jvmti.h
    grep -B1 "JNICALL \*$1)" "$header" | grep -oP '/\*\s*\K\d+'
}

# planted FUNCTION FAULT [AMOUNT]: the JVM argument that plants the fault.
planted() { echo "-agentpath:$build/tests/libplant.so=$(slot_of "$1"),$2${3:+,$3}"; }
