#!/usr/bin/env bash
# Runs the black-box tests on the Windows build, less those of not_under_wine.txt. Start it through scripts/wine.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..

# The tests choose the program's environment, in which Wine would not find its display and its home.
wrapper=$root/build/windows/bin/under-wine
{
    echo '#!/usr/bin/env bash'
    declare -p DISPLAY XAUTHORITY WINEPREFIX WINEDEBUG WINEDLLOVERRIDES LC_ALL
    printf 'exec wine %q "$@"\n' "$root/build/windows/bin/tilescope.com"
} >"$wrapper"
chmod +x "$wrapper"
PYTEST_ADDOPTS=$(sed -n 's/^\(test_[^ ]*\).*/--deselect \1/p' "$here/not_under_wine.txt" | xargs) \
    sh "$root/../shared/acceptance/run" "$wrapper" "$@"
