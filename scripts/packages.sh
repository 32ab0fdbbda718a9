# shellcheck shell=bash
# Sourced by the other scripts: what each needs from Debian or Ubuntu, and how to get it.

# shellcheck disable=SC2034
build_packages=(clang libclang-rt-dev cmake ninja-build pkg-config g++
    libxxhash-dev libjansson-dev libdw-dev libzydis-dev libzycore-dev)

# Installs those of the named packages that are missing, and says so first.
need() {
    local package missing=() sudo=()
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "irfuzz: installing ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}
