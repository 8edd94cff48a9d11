# shellcheck shell=bash
# What every script needs. All of scripts/ keeps to bash 3.2, which is what macOS has.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/sifang
export ROOT CACHE

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

engine_answers() { have docker && docker version >/dev/null 2>&1; }

# Java takes the encoding of file names from the locale, and a bare Linux has none set.
if [ "$(uname)" = Linux ] && [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
  export LC_ALL=C.UTF-8
fi
