# Copy to .github/workflows/.
name: judge
on: [push, pull_request]
permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go install .
      # Status 1, an unmet expectation, is for the merged report to give.
      - run: firejudge run --shard "$SHARD/4" --json "part-$SHARD.json" || test $? = 1
        env:
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.shard }}
          path: part-${{ matrix.shard }}.json

  report:
    needs: shard
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go install .
      - uses: actions/download-artifact@v5
        with:
          pattern: part-*
          merge-multiple: true
      - run: firejudge report part-*.json --markdown - >> "$GITHUB_STEP_SUMMARY"
