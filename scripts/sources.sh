# shellcheck shell=bash disable=SC2154
# Sourced after packages.sh. The Windows and portable builds compile their libraries from Debian's source packages.

# Unpacks each package of third_party/sources.txt into build/sources/, with Debian's patches, unless it is there.
fetch_sources() {
    local folder=$root/build/sources sum package missing=()
    while read -r sum package; do
        [ "$(cat "$folder/$package/.pinned" 2>/dev/null)" = "$sum" ] || missing+=("$sum $package")
    done < <(grep -v '^#' "$root/third_party/sources.txt")
    [ ${#missing[@]} -gt 0 ] || return 0

    # The lists of source packages are kept apart, so that the system's own stay as they are.
    local state=$folder/.apt
    rm -rf "$state"
    mkdir -p "$state/lists/partial" "$state/parts"
    local apt=(apt-get -qq -o "Dir::State::Lists=$state/lists" -o "Dir::Etc::SourceList=$state/sources.list"
        -o "Dir::Etc::SourceParts=$state/parts" -o "Dir::Cache=$state" -o APT::Sandbox::User="$(id -un)")
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Component: main' |
        grep -F ' bookworm ' | sort -u >"$state/sources.list"
    "${apt[@]}" update >&2

    local entry
    for entry in "${missing[@]}"; do
        read -r sum package <<<"$entry"
        echo "Fetching the source of $package" >&2
        (cd "$state" && "${apt[@]}" source --only-source --download-only "$package" >/dev/null)
        if [ "$(find "$state" -name "${package}_*.orig.tar.*" ! -name '*.asc' -exec cat {} + | sha256sum)" != "$sum  -" ]; then
            echo "Debian's source of $package is not the release that third_party/sources.txt pins" >&2
            return 1
        fi
        rm -rf "${folder:?}/$package"
        dpkg-source -q --no-check --no-copy -x "$state/$package"_*.dsc "$folder/$package" >&2
        echo "$sum" >"$folder/$package/.pinned"
    done
    rm -rf "$state"
}
