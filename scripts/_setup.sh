# Shared by play and test: Debian packages, and a virtual environment in .venv.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

fail() {
    echo "$*" >&2
    exit 2
}

# Installs those of the packages that are missing. Returns 1, having named them, where it cannot.
debian_packages() {
    local package missing=() as_root=()
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    if command -v apt-get >/dev/null && command -v "${as_root[0]:-apt-get}" >/dev/null; then
        echo "Installing ${missing[*]}" >&2
        "${as_root[@]}" apt-get update -qq >&2 || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 && return 0
    fi
    echo "Install these Debian packages, or your system's equivalents: ${missing[*]}" >&2
    return 1
}

# Installs the project with the given extras, again only when pyproject.toml has changed.
python_environment() {
    local extras=$1 stamp=$venv/installed$1
    cmp -s "$root/pyproject.toml" "$stamp" && "$venv/bin/ninepin" --version &>/dev/null && return 0
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
        fail "Ninepin needs python3 to be Python 3.11 or later."
    python3 -c 'import ensurepip' 2>/dev/null || debian_packages python3-venv || exit 2
    echo "Setting up $venv" >&2
    python3 -m venv --clear "$venv"
    # An older wheel is better than a newer release that needs a C compiler.
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --prefer-binary \
        --editable "$root$extras" >&2 ||
        fail "Could not install the Python packages. Check the network, then run this again."
    cp "$root/pyproject.toml" "$stamp"
    cp "$root/pyproject.toml" "$venv/installed"
}

simulator_packages=(gcc libc6-dev libsimavr-dev libelf-dev)
