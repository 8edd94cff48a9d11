# shellcheck shell=bash
# Each need_* function returns with its tool ready, having installed it if it was missing.

# shellcheck source=scripts/lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/lib/packages.sh
. "$ROOT/scripts/lib/packages.sh"

MAVEN_VERSION=3.9.12
MAVEN=$CACHE/apache-maven-$MAVEN_VERSION/bin/mvn

java_version() {
  "${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p'
}

need_java() {
  local version
  version=$(java_version) || install_packages default-jdk-headless
  version=$(java_version) || version=0
  [ "${version:-0}" -ge 17 ] || die "Sifang needs a JDK of Java 17 or later. Set JAVA_HOME to one."
}

# The pinned Maven is fetched by whatever is at hand, so that the user's own mirrors apply.
need_maven() {
  local draft
  need_java
  [ -x "$MAVEN" ] && return
  say "Fetching Maven $MAVEN_VERSION into $CACHE"
  mkdir -p "$CACHE"
  draft=$(mktemp -d "$CACHE/draft.XXXXXX")
  if ! have mvn && ! have apt-get && engine_answers; then
    docker run --rm --entrypoint tar "maven:$MAVEN_VERSION" -C /usr/share -ch maven | tar -xC "$draft"
    mv "$draft/maven" "$draft/apache-maven-$MAVEN_VERSION"
  else
    have mvn || install_packages maven
    (cd "$draft" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
      "-Dartifact=org.apache.maven:apache-maven:$MAVEN_VERSION:tar.gz:bin" -DoutputDirectory=. >&2)
    tar -xzf "$draft"/*.tar.gz -C "$draft"
  fi
  [ -x "$MAVEN" ] || mv "$draft/apache-maven-$MAVEN_VERSION" "$CACHE"
  rm -rf "$draft"
}

# A container engine, or else the servers' own packages.
need_servers() {
  local missing=()
  if [ "${SIFANG_NATIVE:-}" != true ] && engine_answers; then
    # Testcontainers does not read the client's context, where Colima and others register.
    DOCKER_HOST=${DOCKER_HOST:-$(docker context inspect --format '{{.Endpoints.docker.Host}}')}
    export DOCKER_HOST
    return
  fi
  [ -n "${SIFANG_POSTGRES_BIN:-}" ] || have postgres ||
    compgen -G '/usr/lib/postgresql/*/bin/postgres' >/dev/null || missing+=(postgresql)
  [ -n "${SIFANG_RABBITMQ_BIN:-}" ] || have rabbitmq-server ||
    [ -x /usr/lib/rabbitmq/bin/rabbitmq-server ] || missing+=(rabbitmq-server)
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}
