# shellcheck shell=bash
# Lints the OpenAPI and AsyncAPI documents, and checks their examples against their schemas.

check_api_descriptions() (
  say "Checking the API descriptions"
  have npm || install_packages npm
  cd "$ROOT/scripts/api-lint" || exit
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2 || exit
    cp package-lock.json node_modules/.installed
  fi
  REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true npm run --silent lint
)
