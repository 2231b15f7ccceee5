# shellcheck shell=bash disable=SC2034
# What packaging/deb and packaging/archive share. Each takes a build folder and an output folder.
set -euo pipefail
umask 022

if [ $# != 2 ] || [ ! -x "$1/bin/tiperf" ]; then
    echo "usage: $0 BUILD OUTPUT, where BUILD is a folder in which cmake has built tiperf" >&2
    exit 2
fi
packaging=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
build=$(realpath "$1")
mkdir -p "$2"
output=$(realpath "$2")
version=$("$build/bin/tiperf" --version | cut -d ' ' -f 2)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# stage COMPONENT ROOT PREFIX: installs it below ROOT, without debugging data.
stage() {
    DESTDIR=$2 cmake --install "$build" --component "$1" --prefix "$3" --strip >/dev/null
    # The agent keeps its symbols, which name its frames in a profile.
    find "$2" -name '*.so' -exec strip --strip-debug {} +
}
