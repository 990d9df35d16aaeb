languages:
  go:
    extensions: [.go]
    prepare: go
    compile: go tool compile -p main -complete -trimpath . -importcfg importcfg -o solution.a {sources}
    link: go tool link -s -w -importcfg importcfg -o solution solution.a
    run: ./solution
    version: version
    locate: env GOROOT
    # The last stops go from starting its telemetry process, and complaining that it cannot.
    env: GOMAXPROCS=1 GOMEMLIMIT={heap_mb}MiB GOROOT={home} GOTOOLCHAIN=local GO111MODULE=off GO_TELEMETRY_CHILD=2
    read: ["{home}/pkg/tool"]
    out_of_memory: [out of memory]
    reserves_memory: true
    hello: 'package main; import "os"; func main() { os.Stdout.WriteString("ok") }'
    hints:
      - id: external-package
        says: 'could not import ([\w-]+\.[\w./-]+)'
        hint: >-
          ${1} is not in the standard library, and solutions are built without modules. Use only standard packages.
