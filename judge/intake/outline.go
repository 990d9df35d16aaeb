package intake

import (
	"path"
	"slices"
	"strings"

	"firejudge/judge/cache"
	"firejudge/judge/toolchain"
)

// An outline is the evidence in one file's text.
type outline struct {
	*dialect
	main      bool // it has a main function, or is a script that does something
	reads     bool // it may read input; wrongly true is safe, since it only keeps a candidate
	framework bool // it uses a library for unit tests
	words     map[string]bool
	modules   map[string]bool   // what it imports, in lower case
	includes  []string          // as written, with forward slashes
	names     map[string]bool   // the values of defines
	digest    string            // the same for copies, whatever their line ends
	pkg       string            // in Java and Go
	defines   map[string]string // C's functions by signature, or Java's top-level types by full name, to their plain names
	java      javaOutline
}

var inputWords = []string{"read", "scan", "stdin", "input", "cin", "getc", "gets", "getline", "open", "mmap", "system.in", "filedescriptor"}

func (f *file) text() string { return string(toolchain.File{Data: f.data}.Text()) }

// outlined needs a file that is loaded.
func (f *file) outlined() *outline {
	if f.outline == nil {
		f.outline = outlineOf(dialectOf(f.name), f.text())
	}
	return f.outline
}

func outlineOf(d *dialect, text string) *outline {
	code, literals := d.strip(text)
	tokens, lower := d.tokens(code), strings.ToLower(code)
	o := &outline{dialect: d, words: map[string]bool{}, modules: d.modules(tokens, literals), includes: includes(text)}
	for i, token := range tokens {
		o.words[token] = true
		if token == "main" && i+1 < len(tokens) && tokens[i+1] == "(" && !d.script {
			o.main = o.main || d.mainAfter == "" || i > 0 && tokens[i-1] == d.mainAfter
		}
	}
	o.reads = slices.ContainsFunc(inputWords, func(word string) bool { return strings.Contains(lower, word) })
	o.framework = o.words["junit"] || o.words["testng"] || o.words["unittest"] || o.words["pytest"] || o.words["gtest"] || o.words["TEST_CASE"] ||
		o.words["testing"] && slices.Contains(literals, "testing") || slices.Contains(literals, "node:test") || o.words["describe"] && o.words["expect"]
	switch {
	case d.script:
		o.main = acts(code)
	case d.imports == "uses":
		o.main = len(tokens) > 0 && !strings.EqualFold(tokens[0], "unit") && strings.HasSuffix(strings.TrimRight(lower, " \t\r\n\x1a"), ".")
	case d.link == byInclude:
		o.defines = functions(tokens)
	case d.link == byClassName:
		o.readJava(text, tokens)
	case d.link == byFolder && len(tokens) > 1:
		o.pkg = tokens[1]
	}
	o.names = map[string]bool{}
	for _, name := range o.defines {
		o.names[name] = true
	}
	o.digest = cache.Key(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n"))
	return o
}

// acts says whether a script's top level has a loop, a condition or a call.
func acts(code string) bool {
	for line := range strings.Lines(code) {
		rest := strings.TrimLeftFunc(line, func(r rune) bool { return isWordRune(r) || r == '.' })
		first := line[:len(line)-len(rest)]
		if oneOf(first, "for while if with await") || strings.HasPrefix(rest, "(") && first != "sys.setrecursionlimit" {
			return true
		}
	}
	return false
}

// includes differs from toolchain.File.Includes in taking <these> too, and in
// leaving names as written: a project may add its own folders to the search.
func includes(text string) []string {
	var names []string
	for line := range strings.Lines(text) {
		rest, directive := strings.CutPrefix(strings.TrimSpace(line), "#")
		rest, include := strings.CutPrefix(strings.TrimSpace(rest), "include")
		if rest = strings.TrimSpace(rest); directive && include && len(rest) > 2 {
			if end := strings.IndexAny(rest[1:], `">`); end > 0 {
				names = append(names, strings.ReplaceAll(rest[1:1+end], `\`, "/"))
			}
		}
	}
	return names
}

// modules returns the names in import statements, and in strings that look like paths.
func (d *dialect) modules(tokens, literals []string) map[string]bool {
	names := map[string]bool{}
	importing, bracketed := false, false
	for _, token := range tokens {
		switch {
		case !importing:
			importing = d.imports != "" && oneOf(token, d.imports)
		case token == "(" || token == ")":
			bracketed = token == "("
		case token == ";" || token == "{" || token == "\n" && !bracketed:
			importing = false
		case isWord(token):
			names[strings.ToLower(token)] = true
		}
	}
	for _, literal := range literals {
		if strings.ContainsAny(literal, "./") {
			for part := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(literal, `\`, "/")), "/") {
				names[part], names[strings.TrimSuffix(part, path.Ext(part))] = true, true
			}
		}
	}
	return names
}

// functions finds what C or C++ code defines: a name, its parameters, and a body.
func functions(tokens []string) map[string]string {
	defined := map[string]string{}
	for i := 1; i < len(tokens); i++ {
		if tokens[i] != "(" || !isWord(tokens[i-1]) {
			continue
		}
		name, start := tokens[i-1], i-1
		if start >= 3 && tokens[start-1] == ":" && tokens[start-2] == ":" {
			start -= 3
		}
		for depth := 1; depth > 0 && i+1 < len(tokens); {
			i++
			depth += strings.Count(tokens[i], "(") - strings.Count(tokens[i], ")")
		}
		if i+1 < len(tokens) && oneOf(tokens[i+1], "{ const noexcept") && !oneOf(name, "if for while switch catch") {
			defined[strings.Join(tokens[start:i], " ")] = name
		}
	}
	return defined
}
