package toolchain

import (
	"context"
	"slices"
	"strings"
)

// Preparations are the steps that a language can ask for before compiling,
// where a command line is not enough.
var Preparations = map[string]func(context.Context, *Builder, *install, *layout) error{
	"java": prepareJava,
	"go":   prepareGo,
	"node": prepareNode,
}

// prepareNode names the main file by the standard being tried, since Node tells
// a CommonJS script (cjs) from a module (mjs) by its extension.
func prepareNode(_ context.Context, _ *Builder, _ *install, laid *layout) error {
	laid.rename(0, laid.files[0].Name+"."+laid.values.Standard)
	return nil
}

// rename moves one of the files that the compiler is given.
func (laid *layout) rename(file int, name string) {
	v, old := &laid.values, laid.files[file].Name
	author := strings.NewReplacer(v.Renamed...).Replace(old)
	v.Renamed = append([]string{"./" + name, author, name, author}, v.Renamed...)
	v.Sources[slices.Index(v.Sources, "./"+old)] = "./" + name
	laid.files[file].Name = name
}
