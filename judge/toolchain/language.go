// Package toolchain turns sources into programs. Languages are data, compilers
// run in the sandbox, and builds are cached by content. It gives no verdicts: a
// source that does not compile is a Program that says so, and an error means
// that the fault is the judge's or the host's.
package toolchain

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Language says how to build and run one language. Commands are lists of words,
// in which the Placeholders are filled in; no shell reads them.
type Language struct {
	Name       string
	Extensions []string // the first names the main file in the build folder
	Compile    []string
	Link       []string // a second step, if one is needed
	Run        []string
	Standards  []string // values of {standard}, each perhaps followed by flags; tried in order until one builds
	TimeFactor float64

	Version []string // arguments that make the compiler print its version
	Locate  []string // arguments that make a shim print the real program's path or home
	Read    []string // globs of what the toolchain needs beyond its own home
	Env     []string
	Prepare string // a key of Preparations

	Faster     [][]string // groups of flags; of each, the first that works here is added to Compile
	Precompile [][]string // sets of headers worth precompiling, best first
	QuickRun   QuickRun   // how to start short runs sooner
	Checked    []string   // flags for a build with run-time checks

	OutOfMemory   []string // what the runtime prints when memory runs out
	MissingModule string   // a regular expression whose group is the module that an import did not find
	Hello         string   // a program that prints "ok"
	Hints         []Hint   // the first that fits explains a failure

	ReservesMemory bool // the runtime takes far more address space than it uses: it starts in 1 GiB, not in 512 MiB
}

// Placeholders are the names that commands, Read and Env may put in braces.
// A word with {folder} is repeated for each folder of a source of several files.
var Placeholders = []string{
	"source", "sources", "folder", "standard", "class", "home", "memory_mb", "heap_mb", "stack_kb",
}

// Languages is the set that a judge knows, by name.
type Languages map[string]*Language

// Sorted returns the languages in order of name.
func (all Languages) Sorted() []*Language {
	byName := func(a, b *Language) int { return strings.Compare(a.Name, b.Name) }
	return slices.SortedFunc(maps.Values(all), byName)
}

// For returns the languages that a file may be in, likeliest first. Only ".C" has
// two by default: it is C++ to gcc, and C to someone whose system ignores case.
func (all Languages) For(file string) []*Language {
	var usual, exact []*Language
	ext := filepath.Ext(file)
	for _, l := range all.Sorted() {
		if slices.Contains(l.Extensions, strings.ToLower(ext)) {
			usual = append(usual, l)
		} else if slices.Contains(l.Extensions, ext) {
			exact = append(exact, l)
		}
	}
	return append(usual, exact...)
}

// Lacks returns the module that a program's standard error says is not installed, or "".
func (l *Language) Lacks(stderr string) string {
	pattern, err := regexp.Compile(l.MissingModule)
	if err != nil {
		return "" // the config has checked it
	}
	if match := pattern.FindStringSubmatch(stderr); len(match) > 1 {
		return match[1]
	}
	return ""
}

// values fills in placeholders.
type values struct {
	Sources         []string
	Renamed         []string // pairs of a file's name in the build folder and its author's name for it
	Added           []unit   // the spares that the compiler was given
	Standard, Class string
	Dialect         string // the standard with its flags
	folders         []string
	home            string
	memory          int64
}

func (v values) expand(words []string) []string {
	mib := v.memory >> 20
	pairs := []string{
		"{standard}", v.Standard, "{class}", v.Class, "{home}", v.home,
		"{memory_mb}", strconv.FormatInt(mib, 10),
		"{stack_kb}", strconv.FormatInt(min(mib, 1024)<<10, 10), // the JVM takes no more
		// What a collector may fill with garbage before the runtime as a whole passes the limit.
		"{heap_mb}", strconv.FormatInt(max(mib-64, mib/2), 10),
	}
	if len(v.Sources) > 0 {
		pairs = append(pairs, "{source}", v.Sources[0])
	}
	fill := strings.NewReplacer(pairs...)
	var filled []string
	for _, word := range words {
		switch {
		case word == "{sources}":
			filled = append(filled, v.Sources...)
		case strings.Contains(word, "{folder}"):
			for _, folder := range v.folders {
				filled = append(filled, strings.ReplaceAll(fill.Replace(word), "{folder}", folder))
			}
		default:
			filled = append(filled, fill.Replace(word))
		}
	}
	return filled
}
