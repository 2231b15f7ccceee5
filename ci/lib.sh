# shellcheck shell=bash
# What ci/quickstart and ci/test share: Debian's packages, the build, and where JDKs come from.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '==> %s\n' "$*" >&2; }

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    printf '%s\n' "$output" >&2
    return 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages PACKAGE[:COMMAND]...: installs each that is missing. One with a COMMAND is also
# satisfied by that command from anywhere else.
install_packages() {
    local wanted missing=()
    for wanted in "$@"; do
        [[ $wanted == *:* ]] && command -v "${wanted#*:}" >/dev/null && continue
        [ "$(dpkg-query -W -f '${db:Status-Status}' "${wanted%:*}" 2>/dev/null)" = installed ] ||
            missing+=("${wanted%:*}")
    done
    [ ${#missing[@]} = 0 ] && return
    say "Installing ${missing[*]}"
    quietly as_root apt-get update
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}"
}

# shellcheck disable=SC2034
build_packages=(
    gcc:cc libc6-dev make:make cmake:cmake pkgconf:pkg-config ca-certificates
    default-jdk-headless:javac npm:npm curl:curl jq:jq postgresql libarchive-dev libcsv-dev libdeflate-dev
    libcurl4-openssl-dev libdw-dev libgit2-dev libglib2.0-dev libgsl-dev libiberty-dev
    libjansson-dev libmicrohttpd-dev libpq-dev libsodium-dev libssl-dev
)

# build FOLDER [CMAKE OPTION...]
build() {
    say "Building in $1"
    quietly cmake -S "$root" -B "$root/$1" -DTIPERF_TESTS=ON "${@:2}"
    quietly cmake --build "$root/$1" --parallel "$(nproc)"
}

# Prints the path of a conda client, or fails.
conda_client() {
    local name
    for name in "${MAMBA_EXE-}" micromamba mamba "${CONDA_EXE-}" conda; do
        type -P "$name" && return
    done
}

# Prints conda if this machine has a conda client, and temurin otherwise.
jdk_vendor() {
    if conda_client >/dev/null; then echo conda; else echo temurin; fi
}
