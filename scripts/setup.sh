# shellcheck shell=bash
# What ./run, ./check and .ci/run share. All of it prints to standard error, which leaves the output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build="$root/build/release"

# Installs those of the given Debian packages that are missing. On another system it can only name them.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [[ -e "$build/build.ninja" ]] || echo "Perigist needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Install these packages as root, and run this again: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Debian 12 has older ones of both.
need_toolchain() {
    if ! command -v "${CXX:-c++}" >/dev/null ||
        ! printf '4.4\n%s\n' "$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }')" | sort --version-sort --check=quiet; then
        echo "Perigist needs GCC 16 and CMake 4.4, or later ones, on the PATH." >&2
        return 1
    fi
}

install_build_packages() {
    need_toolchain
    local packages
    mapfile -t packages < <(grep -v '^#' "$root/scripts/packages.txt")
    install_packages "${packages[@]}"
}

# Installs what is missing, and builds the given targets into build/release. It is silent if they are up to date.
build_release() {
    install_build_packages
    if [[ ! -e "$build/build.ninja" ]]; then
        (cd "$root" && cmake --preset release </dev/null >&2)
    fi
    # Ninja ends a run that has nothing to do with a line that says so, and starts each with a look for new files.
    cmake --build "$build" --target "$@" </dev/null 2>&1 |
        { grep --line-buffered -v -e 'no work to do' -e 'Re-checking globbed' || true; } >&2
}
