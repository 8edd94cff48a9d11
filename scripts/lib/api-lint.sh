# shellcheck shell=bash
# Lints the OpenAPI and AsyncAPI documents, and checks their examples against their schemas.

check_api_descriptions() (
  say "Checking the API descriptions"
  cd "$ROOT/scripts/api-lint" || exit
  REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true npm run --silent lint
)
