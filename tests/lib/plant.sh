# shellcheck shell=bash disable=SC2154
# Plants faults in JVMTI functions with tests/agents/plant.c. Needs $build and $jdk.

# function_slots JDK: each function of that JDK's jvmti.h and its place in the function table.
function_slots() {
    local home
    home=$(dirname "$(readlink -f "$1/bin/java")")/..
    awk '/^ *\/\* +[0-9]+ :/ { slot = $2 }
         /jvmtiError \(JNICALL \*[A-Z]/ { gsub(/[*)]/, "", $3); print $3, slot }' "$home/include/jvmti.h"
}

# slot_of FUNCTION: its place in the function table, or nothing if $jdk lacks it.
slot_of() { function_slots "$jdk" | awk -v name="$1" '$1 == name { print $2 }'; }

# planted FUNCTION FAULT [AMOUNT]: the JVM argument that plants the fault.
planted() { echo "-agentpath:$build/tests/libplant.so=$(slot_of "$1"),$2${3:+,$3}"; }
