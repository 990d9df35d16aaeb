package toolchain

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

// A syntax is as much of a language as it takes to choose a main file and to
// follow its imports before any compiler has run.
type syntax struct {
	extensions []string
	nonCode    lazy.Pattern // comments and strings
	starts     lazy.Pattern // code that makes a file a program
	script     bool         // any file runs from its top, whatever starts finds
	imports    lazy.Pattern // code whose words name modules
	paths      lazy.Pattern // a string or comment that names a file, in its last group
	declares   func(f File, code string, o *Outline)
	index      string   // the file that stands for its folder as a module
	manifest   string   // a file that says how to read the modules beneath it
	linker     *linker  // nil if includes and imports name every file of a program
	resources  []string // the extensions of what it can import besides sources
}

// What is never closed still matches, or each opening would search the rest of the file again.
const (
	slashComments = `//[^\r\n]*|/\*(?s:.*?)(?:\*/|\z)`
	doubleQuoted  = `"(?:\\(?s:.)|[^"\\\n])*"?`
	singleQuoted  = `'(?:\\(?s:.)|[^'\\\n])*'?`
	character     = `'(?:\\[^'\n]*'?|[^'\\\n])'`
	tripleQuoted  = `"""(?s:\\.|[^\\])*?(?:"""|\\?\z)`
	backQuoted    = "`[^`]*`?"
)

func anyOf(patterns ...string) lazy.Pattern {
	return lazy.Regexp(strings.Join(patterns, "|"))
}

var (
	// A script does something if its top level has a loop, a condition or a call.
	topLevelAction = anyOf(`(?m)^(?:for|while|if|with|await)\b`, `(?m)^[\pL\w$.]*\(`)
	quotedPath     = anyOf("\\A[\"'`]([^\\n]*[./][^\\n]*).\\z")
)

var headerExtensions = []string{".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".ipp", ".tcc"}

var cSyntax = &syntax{
	extensions: slices.Concat([]string{".c", ".cpp", ".cc", ".cxx", ".c++"}, headerExtensions),
	nonCode:    anyOf(slashComments, doubleQuoted, character),
	starts:     anyOf(`\bmain\s*\(`),
	declares:   declaredInC,
	linker:     objectLinker,
}

var syntaxes = []*syntax{
	cSyntax,
	csharpSyntax,
	kotlinSyntax,
	{
		extensions: []string{".java"},
		nonCode:    anyOf(slashComments, tripleQuoted, doubleQuoted, character),
		starts:     anyOf(`\bvoid\s+main\s*\(`),
		declares:   declaredInJava,
		linker:     classLinker,
	},
	{
		extensions: []string{".go"},
		nonCode:    anyOf(slashComments, doubleQuoted, character, backQuoted),
		starts:     anyOf(`\bfunc\s+main\s*\(`),
		declares:   declaredInGo,
		linker:     packageLinker,
	},
	{
		extensions: []string{".rs"},
		nonCode:    anyOf(slashComments, doubleQuoted, character),
		starts:     anyOf(`\bfn\s+main\s*\(`),
		imports:    anyOf(`\bmod\s+[\pL\w]+`),
		paths:      quotedPath,
		index:      "mod.rs",
		resources:  []string{".inc", ".json"},
	},
	{
		extensions: []string{".py", ".pypy"},
		nonCode:    anyOf(`#[^\r\n]*`, tripleQuoted, `'''(?s:\\.|[^\\])*?(?:'''|\\?\z)`, doubleQuoted, singleQuoted),
		starts:     topLevelAction,
		script:     true,
		imports:    anyOf(`\b(?:import|from)\b(?:\([^)]*\)?|\\\r?\n|[^\n;])*`),
		paths:      quotedPath,
		index:      "__init__.py",
		resources:  []string{".json"},
	},
	{
		extensions: []string{".js", ".mjs", ".cjs"},
		nonCode:    anyOf(slashComments, doubleQuoted, singleQuoted, backQuoted),
		starts:     topLevelAction,
		script:     true,
		paths:      quotedPath,
		index:      "index.js",
		manifest:   "package.json",
		resources:  []string{".json"},
	},
	{
		extensions: []string{".pas", ".pp", ".dpr", ".lpr"},
		nonCode:    anyOf(`//[^\r\n]*`, `\{[^}]*\}?`, `\(\*(?s:.*?)(?:\*\)|\z)`, `'[^'\n]*'?`),
		starts:     anyOf(`(?is)\A\s*(?:program|uses|const|type|var|label|procedure|function|begin)\b.*\.[\s\x1a]*\z`),
		imports:    anyOf(`(?i)\buses\b[^;]*`),
		paths:      anyOf(`\A(?:\{\$\w+\s+'?|')([^'}]+)`),
		resources:  []string{".inc"},
	},
}

// otherSyntax serves for the languages that a config adds.
var otherSyntax = &syntax{
	nonCode:   anyOf(slashComments, doubleQuoted),
	starts:    topLevelAction,
	script:    true,
	imports:   anyOf(`(?i)\b(?:import|require|use|open)\b(?:\([^)]*\)?|[^\n;{])*`),
	paths:     quotedPath,
	resources: []string{".inc", ".json"},
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func syntaxOf(name string) *syntax {
	for _, s := range syntaxes {
		if slices.Contains(s.extensions, extensionOf(name)) {
			return s
		}
	}
	return otherSyntax
}

// IsHeader reports whether a file is named as one that is only ever included.
func IsHeader(name string) bool { return slices.Contains(headerExtensions, extensionOf(name)) }

// IsResource reports whether a program could import a file that is no source.
func IsResource(main, name string) bool {
	return slices.Contains(syntaxOf(main).resources, extensionOf(name))
}

// Manifest returns the name of the file that says how a program's modules are read, or "".
func Manifest(main string) string { return syntaxOf(main).manifest }

// ModuleName returns what a file is imported as, in lower case.
func ModuleName(name string) string {
	if strings.EqualFold(path.Base(name), syntaxOf(name).index) && path.Dir(name) != "." {
		return strings.ToLower(path.Base(path.Dir(name)))
	}
	return strings.ToLower(stemOf(name))
}

// VirtualEnvMarker is the file at the top of a folder of installed Python packages.
const VirtualEnvMarker = "pyvenv.cfg"

// NamedAsMain reports whether a file has the name that main files usually have.
func NamedAsMain(name string) bool {
	return slices.Contains([]string{"main", "__main__"}, strings.ToLower(stemOf(name)))
}

// MentionsMain reports whether a file names a main function, or Python's stand-in for one.
func (f File) MentionsMain() bool {
	return bytes.Contains(f.Data, []byte("main(")) || bytes.Contains(f.Data, []byte("__main__"))
}

var pypyLine = lazy.Regexp(`\A#![^\r\n]*\bpypy(?:3[\d.]*)?(?:\s|\z)`)

// ForFile is For, except that a Python file's first line can ask for PyPy.
func (all Languages) ForFile(f File) []*Language {
	if pypy := all["pypy"]; pypy != nil && extensionOf(f.Name) == ".py" && pypyLine().Match(f.Text()) {
		return []*Language{pypy}
	}
	return all.For(f.Name)
}

// SameSyntax reports whether two files are known to be written alike, as for CPython and PyPy.
func SameSyntax(a, b string) bool { return syntaxOf(a) != otherSyntax && syntaxOf(a) == syntaxOf(b) }

var python2Line = lazy.Regexp(`\A#!.*python2`)

// ForPackaged is For with the ICPC package format's ways of telling Python 2 from Python 3.
func (all Languages) ForPackaged(f File) []*Language {
	switch ext := path.Ext(f.Name); {
	case ext == ".py3":
		return all.For(".py")
	case ext == ".py" && python2Line().Match(f.Data):
		return all.For(".py2")
	}
	return all.ForFile(f)
}

// unsupported names the languages that students use and the default config lacks.
var unsupported = map[string]string{
	".hs": "Haskell", ".lhs": "Haskell", ".fs": "F#", ".vb": "Visual Basic", ".rb": "Ruby",
	".scala": "Scala", ".swift": "Swift", ".ts": "TypeScript", ".php": "PHP", ".pl": "Perl or Prolog", ".lua": "Lua",
	".ml": "OCaml", ".jl": "Julia", ".r": "R", ".dart": "Dart", ".zig": "Zig", ".nim": "Nim", ".f90": "Fortran",
	".adb": "Ada", ".lisp": "Lisp", ".scm": "Scheme", ".rkt": "Racket", ".clj": "Clojure", ".erl": "Erlang",
	".ex": "Elixir", ".exs": "Elixir", ".groovy": "Groovy", ".m": "MATLAB or Objective-C",
}

// Lacking returns the name of the language that a file seems to be in, if that is none of these.
func (all Languages) Lacking(file string) string {
	if len(all.For(file)) > 0 {
		return ""
	}
	return unsupported[extensionOf(file)]
}
