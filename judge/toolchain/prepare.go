package toolchain

import (
	"path"
	"slices"
	"strings"
)

// Preparations are the steps that a language can ask for before compiling,
// where a command line is not enough.
var Preparations = map[string]func(*layout){
	"java":   prepareJava,
	"csharp": prepareCSharp,
	"kotlin": prepareKotlin,
	"go":     prepareGo,
	"node":   prepareNode,
	"pascal": preparePascal,
	"python": preparePython,
}

// prepareNode names the main file by the standard being tried, since Node tells
// a CommonJS script (cjs) from a module (mjs) by its extension.
func prepareNode(build *layout) {
	// A module can parse as a script and mean something else, as "await (x)" does.
	if extensionOf(build.authorName(build.files[0].Name)) == ".mjs" {
		build.values.Standard = "mjs"
	}
	build.rename(0, build.files[0].Name+"."+build.values.Standard)
}

// preparePascal names units in lower case. Pascal ignores case, and that is a
// spelling which fpc looks for however "uses" has it.
func preparePascal(build *layout) {
	for i, f := range build.files {
		if i > 0 && slices.Contains(build.values.Sources, "./"+f.Name) {
			folder, name := path.Split(f.Name)
			build.rename(i, folder+strings.ToLower(name))
		}
	}
}
