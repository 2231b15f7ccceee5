# shellcheck shell=bash
# Runs the script that sources it in a mount namespace of its own, where it may mount small disks.
if [ -z "${TIPERF_OWN_MOUNTS-}" ]; then
    namespace=(unshare --mount)
    [ "$(id -u)" = 0 ] || namespace+=(--map-current-user --keep-caps)
    if "${namespace[@]}" true 2>/dev/null; then
        TIPERF_OWN_MOUNTS=1 exec "${namespace[@]}" "$0" "$@"
    fi
    echo "1..0 # SKIP this user cannot make a mount namespace"
    exit 0
fi
# shellcheck source=tests/server/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../server/lib.sh"

disks=()
trap 'umount --lazy "${disks[@]}"; clean_up' EXIT

# mount_disk FOLDER SIZE
mount_disk() {
    mkdir -p "$1"
    mount -t tmpfs -o "size=$2,mode=755" tmpfs "$1" && disks+=("$1")
}

# storm FAULTS SEED: prints what storm.mjs found, as JSON.
storm() {
    mount_disk "$scratch/database" 2g && mount_disk "$scratch/spools" 64m &&
        document 'run(["base", "head"]; []) | .workloads = [workload("steady"; [100, 100]), workload("slower"; [100, 200])]' |
        node "$root/tests/faults/storm.mjs" "$scratch" "$@"
}
