# shellcheck shell=bash
# A minimal Debian 12 in a folder, which reaches the same mirrors as this machine, the same way.

# shellcheck disable=SC2016
debian_sources() {
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' | sort -u
}

copy_network_settings() {
    local system=$1 key value
    debian_sources >"$system/etc/apt/sources.list"
    apt-config dump | { grep -E '^Acquire::(https?::|Check-)' || true; } >"$system/etc/apt/apt.conf.d/90host"
    for key in registry proxy https-proxy noproxy cafile; do
        value=$(npm config get $key)
        [[ -n $value && $value != null ]] || continue
        [ $key != cafile ] || { cp "$value" "$system/etc/npm-ca.pem" && value=/etc/npm-ca.pem; }
        echo "$key=$value"
    done >"$system/root/.npmrc"
    install -D "$(type -P micromamba)" "$system/usr/local/bin/micromamba"
    micromamba config list | install -Dm 644 /dev/stdin "$system/etc/conda/.condarc"
    # ca-certificates takes these in when it is installed.
    cp -R /usr/local/share/ca-certificates "$system/usr/local/share"
    cp /etc/hosts "$system/etc/hosts"
}

make_bare_root() {
    local mirror proxy='' options=(--variant=minbase)
    say "Making a bare Debian 12 in $1"
    mirror=$(debian_sources | awk '$3 == "bookworm" { print $2; exit }')
    : "${mirror:?apt knows no mirror of Debian 12; run apt-get update on one}"
    [[ $mirror != https:* ]] || options+=(--include=ca-certificates)
    eval "$(apt-config shell proxy "Acquire::${mirror%%:*}::Proxy")"
    rm -rf "$1.new"
    quietly env ${proxy:+"${mirror%%:*}_proxy=$proxy"} \
        unshare --mount debootstrap "${options[@]}" bookworm "$1.new" "$mirror"
    copy_network_settings "$1.new"
    # The network is this machine's, so no package may start its service.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$1.new/usr/sbin/policy-rc.d"
    rm -f "$1.new"/var/cache/apt/archives/*.deb
    mv "$1.new" "$1"
}

# Unlike chroot, pivot_root leaves a process free to make user namespaces, as the sandbox does.
become_root() {
    mount --bind "$1" "$1"
    cd "$1" || exit
    mount -t proc proc proc
    mount -t sysfs -o ro sysfs sys
    mount -t devpts -o ptmxmode=666 devpts dev/pts
    mount -t tmpfs tmpfs dev/shm
    pivot_root . mnt
    hash -r
    umount --lazy /mnt
}

# inside SYSTEM COMMAND...: its mounts and processes end with the command.
inside() {
    local proxies
    mapfile -t proxies < <(env | grep -iE '^(https?|no)_proxy=')
    env -i HOME=/root PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin "${proxies[@]}" \
        unshare --mount --pid --kill-child \
        bash -ec "$(declare -f become_root)"'; become_root "$0"; "${@}"; exit' "$@"
}
