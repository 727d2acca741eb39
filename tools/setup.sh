# shellcheck shell=bash
# Sourced by the other scripts: installs packages, configures, builds and tests. Only the tests print to stdout.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
sanitized=$root/build/sanitize

# install_packages JOB...: installs what tools/packages.txt lists for these jobs and this machine lacks.
install_packages() {
  local job names name missing=() as_root=()
  while read -r job names; do
    [[ " $* " == *" $job "* ]] || continue
    for name in $names; do
      [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] || missing+=("$name")
    done
  done <"$root/tools/packages.txt"
  ((${#missing[@]})) || return 0

  if ! command -v apt-get >/dev/null; then
    # Their names differ from system to system, so CMake is left to say which are really missing.
    [[ -f $root/build/build.ninja && $* == run ]] ||
      printf '%s\n' "This system has no apt. Install its equivalents of these Debian packages:" "${missing[*]}" >&2
    return 0
  fi
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    printf '%s\n' "Some packages are missing, and there is no sudo. Ask an administrator to run:" \
      "apt-get install ${missing[*]}" >&2
    return 1
  fi
  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE OPTION...]: quiet unless it fails.
configure() {
  local folder=$1 output
  shift
  output=$(cmake -S "$root" -B "$folder" -G Ninja "$@" 2>&1) || {
    echo "$output" >&2
    return 1
  }
}

# For a user, who needs no tests. A folder that is configured already is left as it is.
configure_once() {
  [[ ! -f $root/build/build.ninja ]] || return 0
  configure "$root/build" -DWARDSIM_TESTS=OFF
  echo "Building wardsim. The first build takes several minutes." >&2
}

configure_sanitized() {
  local checks="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
  configure "$sanitized" -DCMAKE_BUILD_TYPE=Sanitize -DWARDSIM_BAKE=OFF \
    -DCMAKE_CXX_FLAGS="-O1 -g1 -fno-omit-frame-pointer $checks ${CXXFLAGS:-}"
}

# build TARGET [FOLDER]: one job a core, which bounds the compiler's memory.
build() {
  cmake --build "${2:-$root/build}" --parallel "${JOBS:-$(nproc)}" --target "$1" >&2
}

# run_tests FOLDER [CTEST OPTION...]: away from the user's own settings and records, with one cache of baked art.
run_tests() {
  local home=$1/home display=()
  # Xvfb refuses clients while it resets, which it would do whenever its last one left.
  [[ -n ${DISPLAY:-} ]] || display=(xvfb-run --auto-servernum --server-args '-screen 0 1920x1080x24 -noreset')
  XDG_CACHE_HOME=$home/cache XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data "${display[@]}" \
    ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}
