# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: the packages that each job needs, and how to get them.

build_packages=(g++ cmake ninja-build ccache pkg-config python3-glad libimgui-dev libglfw3-dev libglm-dev
    nlohmann-json3-dev libzip-dev libstb-dev zlib1g-dev libcli11-dev libfmt-dev libpolyclipping-dev libutf8proc-dev
    libwebp-dev libgif-dev libisal-dev libexpat1-dev libpcre2-dev libzstd-dev libsimdjson-dev
    fonts-inter fonts-dejavu-core libegl1 libegl-mesa0 libglx-mesa0 libgl1 libgl1-mesa-dri)
run_packages=(git xclip wl-clipboard) # for comparing with a commit, and for copying a picture
test_packages=(libgtest-dev libgmock-dev xvfb xauth xdotool xclip openbox x11-xkb-utils python3 git fonts-wqy-microhei)
lint_packages=(clang-format-22 clang-tidy-22 clang-tools-22 git shellcheck python3-flake8 python3-mypy)
acceptance_packages=(python3-pytest python3-pil tiled)
sanitizer_packages=(clang-22 libclang-rt-22-dev llvm-22)
benchmark_packages=(tiled python3-pil)
picture_packages=(xvfb xauth xdotool imagemagick)
package_packages=(dpkg-dev file)
source_packages=(cmake ninja-build ccache make nasm dpkg-dev xz-utils bzip2 python3-glad fonts-inter fonts-dejavu-core)
windows_packages=(g++-mingw-w64-x86-64-posix librsvg2-bin icoutils)
installer_packages=(nsis zip)
portable_packages=(patchelf)
wine_packages=(wine wine64 wine64-preloader xvfb xauth xdotool fonts-wqy-microhei libgl1 libglx-mesa0 libgl1-mesa-dri)

# Installs those of the named Debian packages that are missing. Elsewhere it names them, once, and goes on.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [ -d "$root/build" ] || echo "This system has no apt. Install what these Debian packages hold: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package; do
        [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -c '^installed$')" -gt 0 ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    if ! "${as_root[@]}" apt-get update -qq >&2 ||
        ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2; then
        echo "That failed. Install these, or their equivalents, and try again: ${missing[*]}" >&2
        return 1
    fi
}

# Configures a CMake preset if need be, and builds it. Prints to standard error, which leaves the output to the program.
build() {
    local preset=$1
    shift
    (
        cd "$root" || exit
        [ -f "build/$preset/build.ninja" ] || cmake --preset "$preset" --log-level=WARNING || exit
        cmake --build --preset "$preset" "$@"
    ) >&2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
