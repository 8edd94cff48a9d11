# shellcheck shell=bash
# Installs Debian packages: on the system where that is allowed, else under the user's cache.

UNPACKED=$CACHE/debian

can_be_root() {
  [ "$(id -u)" = 0 ] && return
  have sudo || return
  sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; }
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages PACKAGE...: afterwards their programs are on PATH, or the script has ended.
install_packages() {
  have apt-get || die "Missing: $*. Install that with your system's package manager, and try again."
  if can_be_root; then
    say "Installing with apt-get: $*"
    as_root bash "$ROOT/scripts/lib/apt-install.sh" "$@" >&2 || die "Could not install: $*"
  else
    say "Without root, unpacking into $UNPACKED: $*"
    unpack_packages "$@" >&2 ||
      die "That failed. Ask an administrator to run: apt-get install $*"
  fi
}

unpack_packages() {
  local apt=$CACHE/apt file
  local options=(-qq -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o Debug::NoLocking=1)
  mkdir -p "$apt/lists/partial" "$apt/archives/partial" "$UNPACKED" || return
  apt-get "${options[@]}" update 2>/dev/null
  apt-get "${options[@]}" install -y --download-only --no-install-recommends "$@" || return
  for file in "$apt"/archives/*.deb; do
    dpkg-deb -x "$file" "$UNPACKED" && rm "$file" || return
  done
  move_links
  # Debian's erl has its own place written into it.
  file=$UNPACKED/usr/lib/erlang/bin/erl
  if [ -f "$file" ]; then sed -i "s|ROOTDIR=/usr|ROOTDIR=\"$UNPACKED\"/usr|" "$file"; fi
  use_unpacked_packages
  make_java_trust_store && move_links
}

# Links to absolute paths, such as the JDK's to its files in /etc, must follow the move.
move_links() {
  local link file
  find "$UNPACKED" -type l -lname '/*' | while IFS= read -r link; do
    file=$UNPACKED$(readlink "$link")
    if [ -e "$file" ]; then ln -sfnr "$file" "$link"; fi
  done
}

# Installing a JDK would make this from the system's certificates. Without it, Maven has no HTTPS.
make_java_trust_store() {
  local store=$UNPACKED/etc/ssl/certs/java/cacerts keytool certificate
  keytool=$(compgen -G "$UNPACKED/usr/lib/jvm/java-*/bin/keytool" | tail -n 1) || return 0
  [ -n "$keytool" ] && [ ! -e "$store" ] || return 0
  mkdir -p "$(dirname "$store")"
  for certificate in /etc/ssl/certs/*.pem "$UNPACKED"/usr/share/ca-certificates/*/*.crt; do
    [ -e "$certificate" ] || continue
    "$keytool" -importcert -noprompt -storetype JKS -keystore "$store" -storepass changeit \
      -alias "$certificate" -file "$certificate" 2>/dev/null || return
  done
}

# Puts whatever was unpacked, now or by an earlier run, within reach.
use_unpacked_packages() {
  local directory
  [ -d "$UNPACKED/usr" ] || return 0
  for directory in "$UNPACKED"/usr/{bin,share/maven/bin,lib/{jvm/java-*,postgresql/*,rabbitmq}/bin}; do
    if [ -d "$directory" ]; then PATH=$directory:$PATH; fi
  done
  for directory in "$UNPACKED"/{,usr/}lib/*-linux-gnu*; do
    if [ -d "$directory" ]; then
      export LD_LIBRARY_PATH=$directory${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    fi
  done
}

use_unpacked_packages
