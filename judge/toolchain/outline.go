package toolchain

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"firejudge/judge/internal/lazy"

	"firejudge/judge/cache"
)

// An Outline is what a file's text suggests. It helps to choose a main file.
// Which files are linked with that one is for the compiler to say.
type Outline struct {
	Starts  bool            // it has a main function, or is a script that does something
	Script  bool            // it can be run even if not
	Reads   bool            // it may read input; wrongly true is safe, since that only keeps a candidate
	Tests   bool            // it uses a library for unit tests
	Modules map[string]bool // what it imports, in lower case
	Types   []string        // the Java types at its top level
	Generic bool            // those are such as anyone might write: Main, or one like a class of the library

	words    map[string]bool
	offers   []string        // words by which another file would use it
	declared map[string]bool // names that it needs from no other file
	unnamed  bool            // it acts without being referred to
}

var (
	cFunction  = lazy.Regexp(`(\w+)\s*\([^;{}]*\)\s*(?:const\s*|noexcept\s*)*\{`)
	inputWords = []string{
		"read", "scan", "stdin", "input", "cin", "getc", "gets", "getline", "open", "mmap",
		"system.in", "filedescriptor",
	}
	testWords = []string{
		"junit", "testng", "unittest", "pytest", "gtest", "TEST_CASE", `"testing"`, `"node:test"`, `'node:test'`,
	}
)

func endsWord(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '$' && !unicode.IsMark(r)
}

// Outline reads the file as its extension says.
func (f File) Outline() *Outline {
	s := syntaxOf(f.Name)
	o := &Outline{Script: s.script, Modules: map[string]bool{}, words: map[string]bool{}}
	code := s.nonCode().ReplaceAllStringFunc(string(f.Text()), func(text string) string {
		o.Tests = o.Tests || slices.Contains(testWords, text)
		if s.paths != nil {
			o.addPath(s.paths().FindStringSubmatch(text))
		}
		return " "
	})
	previous := ""
	for _, word := range strings.FieldsFunc(code, endsWord) {
		o.words[word] = true
		if previous == "new" {
			o.words["new "+word] = true
		}
		previous = word
	}
	if s.imports != nil {
		statements := strings.ToLower(strings.Join(s.imports().FindAllString(code, -1), " "))
		for _, word := range strings.FieldsFunc(statements, endsWord) {
			o.Modules[word] = true
		}
	}
	lower := strings.ToLower(code)
	// A module of functions may raise Python's limit, and do nothing else.
	o.Starts = s.starts().MatchString(strings.ReplaceAll(code, "sys.setrecursionlimit", " "))
	o.Reads = slices.ContainsFunc(inputWords, func(word string) bool { return strings.Contains(lower, word) })
	mentioned := func(word string) bool { return o.words[word] }
	o.Tests = o.Tests || slices.ContainsFunc(testWords, mentioned) || o.words["describe"] && o.words["expect"]
	if s.declares != nil {
		s.declares(f, code, o)
	}
	return o
}

func (o *Outline) addPath(match []string) {
	if match == nil {
		return
	}
	written := strings.ToLower(strings.ReplaceAll(strings.TrimSpace(match[len(match)-1]), `\`, "/"))
	for part := range strings.SplitSeq(written, "/") {
		o.Modules[part] = true
		o.Modules[strings.TrimSuffix(part, path.Ext(part))] = true
	}
}

func declaredInC(_ File, code string, o *Outline) {
	for _, match := range cFunction().FindAllStringSubmatch(code, -1) {
		if !slices.Contains([]string{"if", "for", "while", "switch", "catch"}, match[1]) {
			o.offers = append(o.offers, match[1])
		}
	}
	o.declared = setOf(o.offers)
}

func setOf(names []string) map[string]bool {
	set := map[string]bool{}
	for _, name := range names {
		set[name] = true
	}
	return set
}

// Offers returns how many names MayUse has to look up for this file.
func (o *Outline) Offers() int { return len(o.offers) }

// MayUse reports whether the file mentions something that it lacks and the other has.
func (o *Outline) MayUse(other *Outline) bool {
	if other.unnamed || o.words["extern"] && other.Types == nil {
		return true
	}
	return slices.ContainsFunc(other.offers, func(word string) bool {
		return o.words[word] && word != "main" && !o.declared[strings.TrimPrefix(word, "new ")]
	})
}

// Digest is the same for copies of a file, whatever their names and line ends.
func (f File) Digest() string {
	return cache.Key(strings.TrimRight(strings.ReplaceAll(string(f.Text()), "\r\n", "\n"), "\n"))
}
