#!/usr/bin/env bash
# Run as root: installs Debian packages, and leaves none of their servers running or set to start.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

policy=/usr/sbin/policy-rc.d
if [ ! -e "$policy" ]; then
  trap 'rm -f "$policy"' EXIT
  printf '#!/bin/sh\nexit 101\n' >"$policy"
  chmod 755 "$policy"
fi

units() { find /etc/systemd/system -type l -path '*.wants/*' 2>/dev/null | sort || true; }
enabled_before=$(units)

apt-get -qq update
log=$(mktemp)
if ! apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "$@" >"$log" 2>&1; then
  tail -n 30 "$log"
  exit 1
fi
rm "$log"

comm -13 <(echo "$enabled_before") <(units) |
  { grep -E '/(postgresql|rabbitmq-server|epmd|docker|containerd)\.(service|socket)$' || true; } |
  xargs -r rm
