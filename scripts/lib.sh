# shellcheck shell=bash
# What the scripts share: the way to the checkout, and installing what is missing.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/hanoi
TARGET=${CARGO_TARGET_DIR:-$ROOT/target}
RUNTIME_PACKAGES=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1)
PATH=$PATH:$HOME/.cargo/bin
export RUNTIME_PACKAGES TARGET

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }
is_windows() { [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; }

# Python's name, and the folder in which an environment keeps its programs.
if is_windows; then
    PYTHON=python PYTHON_BIN=Scripts
else
    PYTHON=python3 PYTHON_BIN=bin
fi

# Installs those of the named Debian packages that are missing. Other systems bring their own.
need_packages() {
    has apt-get || return 0
    local package missing=() as_root=()
    for package; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing system packages: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# need_program PROGRAM PACKAGE...
need_program() {
    has "$1" || need_packages "${@:2}"
    has "$1" || die "$1 is missing; install it and try again."
}

need_rust() {
    has cargo || die "Rust is missing; install version 1.95 or later from https://rustup.rs and try again."
    # On Windows, rustup has set up the linker.
    is_windows || need_program cc build-essential
}

# need_conda NAME PROGRAM SPEC...: puts an environment from conda-forge in front of PATH.
need_conda() {
    if [[ ! -x $CACHE/$1/bin/$2 ]]; then
        has micromamba || die "$2 is missing; install it, or install micromamba so that this script can."
        say "Installing into $CACHE/$1: ${*:3}"
        micromamba create -y -q -p "$CACHE/$1" -c conda-forge "${@:3}" >&2
    fi
    PATH=$CACHE/$1/bin:$PATH
}

# need_targets NAME TARGET...: makes `cargo` able to compile for these, into a folder of that name.
# Call it in a subshell: it may switch to another toolchain.
need_targets() {
    export CARGO_TARGET_DIR=$TARGET/$1
    local target missing=() packages=()
    for target in "${@:2}"; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || missing+=("$target")
        packages+=("rust-std-$target=1.96.0")
    done
    ((${#missing[@]})) || return 0
    [[ ! -d $CACHE/$1-toolchain ]] && RUSTUP_DOWNLOAD_TIMEOUT=60 rustup target add "${missing[@]}" 2>/dev/null && return
    need_conda "$1-toolchain" rustc rust=1.96.0 "${packages[@]}"
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

need_wasm_target() { need_targets wasm wasm32-unknown-unknown; }

# need_python NAME REQUIREMENT...: keeps these packages in the environment $CACHE/NAME.
need_python() {
    local environment=$CACHE/$1
    [[ $(cat "$environment/requirements" 2>/dev/null) != "${*:2}" ]] || return 0
    "$PYTHON" -c 'import ensurepip' 2>/dev/null || need_packages python3 python3-venv
    say "Installing into $environment: ${*:2}"
    "$PYTHON" -m venv "$environment"
    "$environment/$PYTHON_BIN/python" -m pip install -q --disable-pip-version-check "${@:2}" >&2
    printf '%s' "${*:2}" >"$environment/requirements"
}

need_node_modules() {
    need_program npm nodejs npm
    [[ $ROOT/node_modules/.package-lock.json -nt $ROOT/package-lock.json ]] || (cd "$ROOT" && npm ci --no-audit --no-fund >&2)
}

# Makes $SCRATCH, and removes it and stops every background job at exit.
need_scratch() {
    SCRATCH=$(mktemp -d)
    trap 'jobs -p | xargs -r kill 2>/dev/null || true; rm -rf "$SCRATCH"' EXIT
}

# Starts a virtual display of 1280×720 and points DISPLAY at it. Needs $SCRATCH.
need_display() {
    need_packages "${RUNTIME_PACKAGES[@]}" xvfb xdotool ffmpeg
    Xvfb -displayfd 3 -noreset -screen 0 1280x720x24 3>"$SCRATCH/display" 2>/dev/null &
    for _ in {1..100}; do [[ -s $SCRATCH/display ]] || sleep 0.1; done
    [[ -s $SCRATCH/display ]] || die "Xvfb did not start."
    DISPLAY=:$(cat "$SCRATCH/display")
    # The window must neither use nor change what it remembers for its owner.
    export DISPLAY XDG_CONFIG_HOME=$SCRATCH
    unset WAYLAND_DISPLAY
}

# Builds the release program and names it in $HANOI.
need_release() {
    need_rust
    cargo build --locked --release --manifest-path "$ROOT/Cargo.toml"
    export HANOI=$TARGET/release/hanoi
}
