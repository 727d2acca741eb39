# shellcheck shell=bash
# Sourced by run, test and lint: installs packages and configures a build folder. Prints to stderr only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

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
    echo "No apt here. The build needs your system's equivalents of: ${missing[*]}" >&2
    return 0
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

# build TARGET: one job a core, which bounds the compiler's memory.
build() {
  cmake --build "$root/build" --parallel "$(nproc)" --target "$1" >&2
}
