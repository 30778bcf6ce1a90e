# The Debian 12 packages that gpudesk needs, and how to get them. None of them starts a system service.
# shellcheck shell=bash disable=SC2034

build_packages=(
    g++ cmake ninja-build ccache
    qt6-base-dev libqt6opengl6-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    qt6-qpa-plugins libqt6sql6-sqlite libgl-dev fonts-inter tzdata
    libssh-dev libical-dev libcurl4-openssl-dev openssh-client qtkeychain-qt6-dev libsecret-1-0 ca-certificates
    libtomlplusplus-dev libcli11-dev nlohmann-json3-dev
    opencl-clhpp-headers ocl-icd-libopencl1 pocl-opencl-icd libopenblas0-pthread libfftw3-single3 libclblast1
)
packaging_packages=(debhelper patchelf xz-utils)
# libwrap0 is for sshd, libnss-wrapper gives it its accounts, and libpam-wrapper its PAM configuration.
test_packages=(
    libgtest-dev libgmock-dev libwrap0 libnss-wrapper tcsh environment-modules clinfo poppler-utils
    libfftw3-dev libclblast-dev libpam-wrapper libpam-oath fish gnome-keyring dbus-daemon tmux screen zsh
    xvfb xdotool openssl texlive-latex-base python3-aiosmtpd
)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This system has no Debian packages. Make sure that it has the equivalents of: $*" >&2
        return 0
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    if command -v "${as_root[0]}" >/dev/null; then
        echo "Installing the missing packages: ${missing[*]}" >&2
        if "${as_root[@]}" apt-get -q update >&2 &&
            "${as_root[@]}" apt-get -q install --yes --no-install-recommends "${missing[@]}" >&2; then
            return 0
        fi
    fi
    echo "Packages are missing. Have an administrator run this, then try again:" >&2
    echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
    return 1
}
