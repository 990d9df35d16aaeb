package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists the product's packages from the top down. Each imports only those
// in the rows below its own.
var layers = []string{
	"",
	"judge/cli",
	"judge/workflow",
	"judge/report/html",
	"judge/report judge/marks judge/starter judge/explain judge/stress judge/icpc",
	"judge/suite judge/selection judge/bench judge/baseline",
	"judge/config judge/intake judge/gradebook judge/gradescope",
	"judge",
	"judge/toolchain",
	"judge/sandbox judge/cache",
	"judge/sandbox/keeper judge/atomicfile",
	"judge/userfile judge/watch",
	"judge/fire/diagnose",
	"judge/fire/gen",
	"judge/fire",
}

func layerOf(pkg string) int {
	name := strings.TrimPrefix(strings.TrimPrefix(pkg, "firejudge"), "/")
	return slices.IndexFunc(layers, func(row string) bool { return slices.Contains(strings.Split(row, " "), name) })
}

func TestImportsPointDown(t *testing.T) {
	listing, err := exec.Command("go", "list", "-deps", "-f", `{{if .Module}}{{if .Module.Main}}{{.ImportPath}} {{join .Imports " "}}{{end}}{{end}}`, ".").Output()
	if err != nil || len(listing) == 0 {
		t.Fatalf("go list printed %q: %v", listing, err)
	}
	for line := range strings.Lines(string(listing)) {
		words := strings.Fields(line)
		pkg, layer := words[0], layerOf(words[0])
		if layer < 0 {
			t.Errorf("%s has no place in the layers", pkg)
		}
		engine := layer >= layerOf("judge") && layer < layerOf("judge/fire/diagnose")
		for _, imported := range words[1:] {
			if strings.HasPrefix(imported, "firejudge") && layerOf(imported) <= layer {
				t.Errorf("%s imports %s, which is not below it", pkg, imported)
			}
			if engine && (strings.HasPrefix(imported, "firejudge/judge/fire") || strings.Contains(imported, "yaml") || strings.Contains(imported, "charm")) {
				t.Errorf("%s imports %s, but the engine knows no mazes, YAML or screen", pkg, imported)
			}
		}
	}
}
