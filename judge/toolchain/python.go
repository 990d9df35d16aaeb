package toolchain

import (
	"bytes"
	_ "embed" // for the launcher
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

//go:embed start.py
var pythonLauncher string

const (
	pythonLauncherName = "start-project.py" // which no import can name
	namelessPackage    = "__project__"      // start.py gives this name to the build folder
)

var pythonCoding = lazy.Regexp(`\A((?:[^\n]*\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*)[-\w.]+`)

// preparePython corrects a "coding:" line, since every file is UTF-8 by now, and sets
// {class} to the file to start: a lone script itself, or else a launcher.
func preparePython(build *layout) {
	for i, f := range build.files {
		build.files[i].Data = pythonCoding().ReplaceAll(f.Data, []byte("${1}utf-8"))
	}
	build.values.Class = build.values.Sources[0]
	main := File{build.authorName(build.files[0].Name), build.files[0].Data}
	var start pythonStart
	switch {
	case len(build.files) > 1:
		start = projectStart(main, build.files[1:])
	case bytes.Contains(main.Data, []byte("__file__")):
		// Its folder is not searched, so that a queue.py can still import the library's queue.
		build.files = append(build.files, main)
		start = pythonStart{script: main.Name}
	default:
		return
	}
	build.files = append(build.files, File{pythonLauncherName, start.launcher()})
	build.values.Class = "./" + pythonLauncherName
}

// A pythonStart holds the arguments of start in start.py.
type pythonStart struct {
	script      string
	packageName string   // "" for a plain script
	first, last []string // folders to search before the library, and after it
}

func (s pythonStart) launcher() []byte {
	// JSON's strings are Python's too, and encoding one cannot fail.
	literal := func(text string) string {
		quoted, _ := json.Marshal(text)
		return string(quoted)
	}
	list := func(texts []string) string {
		var items []string
		for _, text := range texts {
			items = append(items, literal(text))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	const call = "%sstart(%s, %s, %s, %s)\n"
	return fmt.Appendf(nil, call, pythonLauncher, literal(s.script), literal(s.packageName), list(s.first), list(s.last))
}

// projectStart tells from the imports whether main was run as a script or as a module of a package.
// The other folders above it are searched last: an editor or PYTHONPATH may have supplied them.
func projectStart(main File, files []File) pythonStart {
	folders := foldersOf(main.Name)
	start := pythonStart{script: main.Name}
	for depth := len(folders); depth >= 0; depth-- {
		start.last = append(start.last, path.Join(folders[:depth]...))
	}
	depth, inPackage := packageRoot(main, files)
	switch {
	case !inPackage:
		start.first = start.last[:1]
		start.last = start.last[1:]
	case depth < 0:
		start.packageName = strings.Join(slices.Concat([]string{namelessPackage}, folders), ".")
	default:
		start.packageName = strings.Join(folders[depth:], ".")
		start.first = []string{path.Join(folders[:depth]...)}
	}
	return start
}

// packageRoot returns how many of main's folders lie above its outermost package.
// That is negative if the package's own folder is missing.
func packageRoot(main File, files []File) (depth int, inPackage bool) {
	folders := foldersOf(main.Name)
	depth = len(folders) - 1
	for _, f := range files {
		if syntaxOf(f.Name) != syntaxOf(main.Name) {
			continue
		}
		for _, module := range pythonImports(f) {
			if dots := len(module) - len(strings.TrimLeft(module, ".")); dots > 0 {
				depth = min(depth, len(foldersOf(f.Name))-dots)
				inPackage = inPackage || f.Name == main.Name
				continue
			}
			if named := namedFolder(main, module, files); named >= 0 {
				depth = min(depth, named)
				inPackage = true
			}
		}
	}
	return depth, inPackage
}

// namedFolder returns the place among main's folders of the one that an import begins with, or -1.
func namedFolder(main File, module string, files []File) int {
	first, _, dotted := strings.Cut(module, ".")
	beside := path.Join(path.Dir(main.Name), first)
	isBeside := func(f File) bool {
		return strings.HasPrefix(f.Name, beside+"/") || !dotted && f.Name == beside+".py"
	}
	if slices.ContainsFunc(files, isBeside) {
		return -1
	}
	for i, folder := range slices.Backward(foldersOf(main.Name)) {
		if folder == first {
			return i
		}
	}
	return -1
}

func foldersOf(name string) []string {
	parts := strings.Split(name, "/")
	return parts[:len(parts)-1]
}

var pythonImport = lazy.Regexp(`(?m)(?:^|[;:])[ \t]*(?:from\b[ \t]*([\pL\w.]+)|import[ \t]+([\pL\w., \t]+))`)

// pythonImports returns the modules that a file imports, as it writes them.
func pythonImports(f File) []string {
	code := syntaxOf(f.Name).nonCode().ReplaceAllString(string(f.Text()), " ")
	var modules []string
	for _, match := range pythonImport().FindAllStringSubmatch(code, -1) {
		for item := range strings.SplitSeq(match[1]+match[2], ",") {
			module, _, _ := strings.Cut(strings.TrimSpace(item), " ")
			modules = append(modules, module)
		}
	}
	return modules
}

// The files that make a folder a Python package, and such a package a program.
const (
	PackageInit = "__init__.py"
	PackageMain = "__main__.py"
)

// IsPython reports whether a file is named as Python source.
func IsPython(name string) bool { return SameSyntax(name, PackageMain) }

// ImportsRelatively reports whether a file is Python that imports from its own package, as "from . import x" does.
func (f File) ImportsRelatively() bool {
	relative := func(module string) bool { return strings.HasPrefix(module, ".") }
	return IsPython(f.Name) && slices.ContainsFunc(pythonImports(f), relative)
}
