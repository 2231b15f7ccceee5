# shellcheck shell=bash disable=SC2034
# An agent's repository that builds itself, and gets pull requests.
# shellcheck source=tests/lib/work.sh
. "$(dirname "${BASH_SOURCE[0]}")/work.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"

if ! bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / true; then
    echo "1..0 # SKIP bubblewrap does not work here"
    exit
fi

new_repository "$scratch/agent"
cp "$root/tests/agents/plant.c" agent
echo 'int unchanged;' >agent/other.c
echo make >agent/build.sh
printf '%s\n' '*.o' '*.so' >agent/.gitignore
cat >agent/Makefile <<END
CFLAGS = -O2 -fPIC -I$jdk/include -I$jdk/include/linux
libagent.so: plant.o other.o
	cc -shared -o \$@ \$^
END
start=$(change Start)

pulls=0

# pull COMMAND...: opens a pull request with what the command changes, and sets $head, and
# $operand for it.
pull() {
    in_repository checkout -q --detach "$start"
    (cd "$repository" && "$@")
    pulls=$((pulls + 1))
    head=$(change "Pull request $pulls")
    in_repository update-ref "refs/pull/$pulls/head" "$head"
    operand=git:$repository#refs/pull/$pulls/head
    in_repository checkout -q trunk
}

# Queues the last pull request, and sets $id.
ask() { ask_with null; }
ask_with() { id=$(queue pull "" "$head" "{pull: $pulls} + $1"); }

slow_down() { sed -i 's/round = amount;/round = amount * 30;/' plant.c; }

# The files that a pull request left in the cache.
leftovers() { ls "$XDG_CACHE_HOME/tiperf/pull"; }
