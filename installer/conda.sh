# Tools that Debian 12 lacks, from conda-forge.
# shellcheck shell=bash

build_cache=${XDG_CACHE_HOME:-$HOME/.cache}/gpudesk-build

# install_conda_tools FOLDER PACKAGE... does nothing if FOLDER holds just these packages already.
install_conda_tools() {
    local folder=$1
    shift
    [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is needed to install $* from conda-forge. Put it on PATH." >&2
        return 1
    fi
    rm -rf "$folder"
    micromamba create --yes --quiet --root-prefix "$build_cache/mamba" --prefix "$folder" \
        --override-channels --channel conda-forge "$@" >&2
    echo "$*" >"$folder/installed"
}
