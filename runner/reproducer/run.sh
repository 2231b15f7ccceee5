#!/bin/sh
# Builds one workload from the sources beside this script, and prints what an operation costs at
# each size. It needs a JDK and a C compiler, on Linux.
#
#     ./run.sh JDK [JVM ARGUMENT...]
#
# CC and JAVAC choose other compilers, and SIZES other sizes. One JVM can differ from the next by a
# tenth, so run it several times on each JDK to see a small change.
# shellcheck disable=SC2154
set -eu

if [ $# = 0 ] || [ ! -x "$1/bin/java" ]; then
    echo "usage: $0 JDK [JVM ARGUMENT...], where JDK is a folder that holds bin/java" >&2
    exit 2
fi
jdk=$1
shift
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
agent=$work/libtiperf-agent.so
# shellcheck source=/dev/null
. "$here/workload.sh"

# build_library FILE FOLDER [COMPILER ARGUMENT...]
build_library() {
    file=$1 folder=$2
    shift 2
    find "$folder" -name '*.c' -exec "${CC:-cc}" -std=gnu11 -D_GNU_SOURCE -O2 -g -shared -fPIC \
        -I"$here" -I"$here/include" -Wl,--no-as-needed "$@" -o "$file" {} +
}

build_library "$agent" "$here/agents" -fvisibility=hidden -Wl,-z,now -pthread -ldl
library=
if [ -n "$(find "$here/src" -name '*.c')" ]; then
    library=$work/libworkload.so
    build_library "$library" "$here/src" "$agent"
fi
find "$here/src" -name '*.java' \
    -exec "${JAVAC:-$jdk/bin/javac}" -g -nowarn -encoding UTF-8 -d "$work" {} +

case " $* " in
*" -XX:+Use"*"GC "*) ;;
*) set -- ${collector:+"$collector"} "$@" ;;
esac
# Some workloads start JVMs of their own, with this command.
printf '%s\0' "$jdk/bin/java" "$@" >"$work/command"

echo "$title"
launch -Djava.io.tmpdir="$work" -Dtiperf.command.file="$work/command" \
    -Dtiperf.library="$library" -cp "$work" "$@"
