name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    # A bare Debian, so that the scripts must install all that they need. The private engine
    # needs the privilege, and a volume because its file system cannot lie on another overlay.
    container:
      image: debian:12
      options: --privileged --init
      volumes:
        - /var/cache/sifang-engine
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /root/.m2/repository
          key: maven-${{ hashFiles('**/pom.xml') }}
          restore-keys: maven-
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: reports
          path: |
            */target/surefire-reports
            */target/failsafe-reports
            e2e-tests/target/logs
