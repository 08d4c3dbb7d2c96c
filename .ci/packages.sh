# shellcheck shell=sh
# For the scripts beside it: `need` each Debian package, then `install_needed`.

packages=""

need() { # PACKAGE COMMAND...: the package is needed if the command fails
    package=$1
    shift
    "$@" >/dev/null 2>&1 || packages="$packages $package"
}

has_korean_font() { fc-list :lang=ko | grep -iE 'nanum|noto'; }

install_needed() {
    [ -n "$packages" ] || return 0
    echo "Installing:$packages"
    [ "$(id -u)" = 0 ] && as_root="" || as_root=sudo
    $as_root apt-get update -qq
    # shellcheck disable=SC2086 # one word a package
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends ca-certificates $packages
}

need python3-venv python3 -c 'import ensurepip'
need npm command -v npm
need xvfb command -v Xvfb
need xdotool command -v xdotool
need fontconfig command -v fc-match
need fonts-nanum has_korean_font
