# shellcheck shell=bash
# Builds and runs the programs in benchmark/addresses.

# shellcheck source=scripts/lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

build_address_benchmark() {
  "$ROOT/scripts/mvn" -B -q -f "$ROOT/pom.xml" -pl benchmark/addresses -am -DskipTests package >&2
}

run_address_benchmark() {
  local target=$ROOT/benchmark/addresses/target
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" -Dfile.encoding=UTF-8 -cp "$target/classes:$target/dependency/*" "$@"
}
