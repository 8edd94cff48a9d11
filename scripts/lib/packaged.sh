# shellcheck shell=bash disable=SC2034
# The packaged services: built on demand in a checkout, ready-made in a release archive.

# shellcheck source=scripts/lib/build.sh
. "$(dirname "${BASH_SOURCE[0]}")/build.sh"

SERVICES=(order-service warehouse-east warehouse-north warehouse-south warehouse-west)

if [ -f "$ROOT/pom.xml" ]; then
  VERSION=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' "$ROOT/pom.xml")
  packaged() { echo "$ROOT/$1/target/quarkus-app"; }
  need_packaged_services() { [ "${SIFANG_SKIP_BUILD:-}" = true ] || build_if_changed; }
else
  VERSION=$(cat "$ROOT/VERSION")
  packaged() { echo "$ROOT/services/$1"; }
  need_packaged_services() { :; }
fi
