package toolchain

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Preparations are the steps that a language can ask for before compiling,
// where a command line is not enough.
var Preparations = map[string]func(context.Context, *Builder, *install, *layout) error{
	"java":   prepareJava,
	"go":     prepareGo,
	"node":   prepareNode,
	"pascal": preparePascal,
	"python": preparePython,
}

// prepareNode names the main file by the standard being tried, since Node tells
// a CommonJS script (cjs) from a module (mjs) by its extension.
func prepareNode(_ context.Context, _ *Builder, _ *install, laid *layout) error {
	// A module can parse as a script and mean something else, as "await (x)" does.
	if author := strings.NewReplacer(laid.values.Renamed...).Replace(laid.files[0].Name); strings.EqualFold(path.Ext(author), ".mjs") {
		laid.values.Standard = "mjs"
	}
	laid.rename(0, laid.files[0].Name+"."+laid.values.Standard)
	return nil
}

// preparePascal names units in lower case. Pascal ignores case, and that is a
// spelling which fpc looks for however "uses" has it.
func preparePascal(_ context.Context, _ *Builder, _ *install, laid *layout) error {
	for i, f := range laid.files {
		if folder, name := path.Split(f.Name); i > 0 && slices.Contains(laid.values.Sources, "./"+f.Name) {
			laid.rename(i, folder+strings.ToLower(name))
		}
	}
	return nil
}

var pythonCoding = regexp.MustCompile(`\A((?:[^\n]*\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*)[-\w.]+`)

// preparePython corrects a "coding:" line, since every file is UTF-8 by now.
func preparePython(_ context.Context, _ *Builder, _ *install, laid *layout) error {
	for i, f := range laid.files {
		laid.files[i].Data = pythonCoding.ReplaceAll(f.Data, []byte("${1}utf-8"))
	}
	return nil
}
