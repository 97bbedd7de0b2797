#!/usr/bin/env bash
# Tries the game with Windows' Python and wheels, under wine. Needs wine, micromamba, Xvfb, xdotool and binutils.
#
#     packaging/wine.sh test [PYTEST ARGUMENTS]    the tests
#     packaging/wine.sh frozen                     build the stand-alone folder, and try both of its programs
#
# What it installs is kept in dist/wine, or in $WINE_WORK.
set -euo pipefail
cd "$(dirname "$0")/.."
work=${WINE_WORK:-$PWD/dist/wine}
packages=$work/python/Lib/site-packages
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" WINEPATH="Z:$work/python/Library/bin"

if ! cmp --silent pyproject.toml "$work/installed"; then
    [ -d "$work/python" ] || micromamba create -y -q -p "$work/python" --platform win-64 -c conda-forge python=3.11
    # pip reads requirements as on Linux, so those for Windows alone are named.
    python3 -m pip install --quiet --upgrade --target "$packages" --platform win_amd64 --python-version 3.11 \
        --only-binary :all: ".[test,freeze]" colorama pefile pywin32-ctypes
    rm -r "$packages"/dojo_{fights,rules}
    printf 'Z:%s\n' "$PWD/game" "$PWD/rules" >"$packages/clone.pth"
    wineboot --init
    winecfg -v win10
    # python-calamine asks for random bytes by a name that wine 8 lacks, so pass that call on to its older twin.
    random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/random.def"
    [ -f "$random" ] || ld -m i386pep --shared -e 0 -o "$random" "$work/random.def"
    cp pyproject.toml "$work/installed"
fi

# Windows' Python cannot start on every kind of Linux terminal or file, but can on pipes.
piped() { : | "$@" 2>&1 | cat; }

case ${1:-} in
test)
    piped wine "$work/python/python.exe" -m pytest "${@:2}"
    ;;
frozen)
    piped wine "$work/python/python.exe" packaging/freeze.py "Z:$work/frozen"
    piped python3 .ci/smoke.py --wine "$work/frozen/dojo"
    ;;
*)
    sed -n '2,7s/^# \?//p' "$0" >&2
    exit 2
    ;;
esac
