name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        java: [17, 25]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: mvn -B -ntp verify
      - run: .ci/check-package
      # R8 reads the JDK's own classes, so it is given the JDK that the library targets.
      - if: matrix.java == 17
        run: .ci/check-platforms
      - run: mvn -B -ntp -Pbench test-compile
