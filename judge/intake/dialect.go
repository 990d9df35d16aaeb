package intake

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A dialect is as much of a language's syntax as it takes to see which file
// starts a program and which others it needs.
type dialect struct {
	extensions string
	comments   []string // pairs of an opening and a closing mark
	quotes     []string // the longest first
	verbatim   bool     // a backslash in a string means itself
	mainAfter  string   // the word before "main(", if one is needed
	script     bool     // it runs from the top, with no main function
	imports    string   // the words that begin a list of modules
	link       linkage
}

// linkage is how a program's files find each other.
type linkage int

const (
	byImport linkage = iota
	byInclude
	byClassName
	byFolder
)

var slashComments = []string{"//", "\n", "/*", "*/"}

var dialects = []dialect{
	{extensions: ".c .cpp .cc .cxx .c++", comments: slashComments, quotes: []string{`"`, `'`}, link: byInclude},
	{extensions: ".java", comments: slashComments, quotes: []string{`"""`, `"`, `'`}, mainAfter: "void", link: byClassName},
	{extensions: ".go", comments: slashComments, quotes: []string{`"`, `'`, "`"}, mainAfter: "func", link: byFolder},
	{extensions: ".rs", comments: slashComments, quotes: []string{`"`}, mainAfter: "fn", imports: "mod"},
	{extensions: ".py", comments: []string{"#", "\n"}, quotes: []string{`"""`, `'''`, `"`, `'`}, script: true, imports: "import from"},
	{extensions: ".js .mjs .cjs", comments: slashComments, quotes: []string{`"`, `'`, "`"}, script: true},
	{extensions: ".pas .pp .dpr .lpr", comments: []string{"//", "\n", "{", "}", "(*", "*)"}, quotes: []string{`'`}, verbatim: true, imports: "uses"},
}

// otherDialect serves for the languages that a config adds.
var otherDialect = dialect{comments: slashComments, quotes: []string{`"`}, script: true, imports: "import require use open"}

func dialectOf(name string) *dialect {
	for i := range dialects {
		if oneOf(extension(name), dialects[i].extensions) || isHeader(name) {
			return &dialects[i]
		}
	}
	return &otherDialect
}

// strip returns text without its comments and with its strings emptied, and
// those strings. Pascal's {$I file} counts as a string.
func (d *dialect) strip(text string) (code string, literals []string) {
	var out strings.Builder
scan:
	for i := 0; i < len(text); {
		if !strings.ContainsRune("/#{(\"'`", rune(text[i])) {
			out.WriteByte(text[i])
			i++
			continue
		}
		for c := 0; c < len(d.comments); c += 2 {
			if rest, found := strings.CutPrefix(text[i:], d.comments[c]); found {
				comment, after, _ := strings.Cut(rest, d.comments[c+1])
				if _, argument, _ := strings.Cut(comment, " "); strings.HasPrefix(comment, "$") {
					literals = append(literals, strings.Trim(argument, " '"))
				}
				if i = len(text) - len(after); d.comments[c+1] == "\n" {
					out.WriteByte('\n')
				} else {
					out.WriteByte(' ')
				}
				continue scan
			}
		}
		inNumber := d.link == byInclude && text[i] == '\'' && i > 0 && isNumber(text[i-1:i]) // as in 1'000
		for _, quote := range d.quotes {
			if rest, found := strings.CutPrefix(text[i:], quote); found && !inNumber {
				literal, after := d.cutString(rest, quote)
				literals, i = append(literals, literal), len(text)-len(after)
				out.WriteString(`""`)
				continue scan
			}
		}
		out.WriteByte(text[i])
		i++
	}
	return out.String(), literals
}

// cutString ends an ordinary string with its line, so that a stray quote does little harm.
func (d *dialect) cutString(text, quote string) (literal, after string) {
	for i := 0; i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], quote):
			return text[:i], text[i+len(quote):]
		case text[i] == '\\' && !d.verbatim && quote != "`":
			i++
		case text[i] == '\n' && len(quote) == 1 && quote != "`":
			return text[:i], text[i:]
		}
	}
	return text, ""
}

func isWordRune(r rune) bool {
	return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

func isWord(token string) bool {
	r, _ := utf8.DecodeRuneInString(token)
	return isWordRune(r)
}

// tokens splits code into words and single marks. Only a script's line ends count.
func (d *dialect) tokens(code string) []string {
	var tokens []string
	for len(code) > 0 {
		r, size := utf8.DecodeRuneInString(code)
		if isWordRune(r) {
			size = len(code) - len(strings.TrimLeftFunc(code, isWordRune))
		}
		if !unicode.IsSpace(r) || r == '\n' && d.script {
			tokens = append(tokens, code[:size])
		}
		code = code[size:]
	}
	return tokens
}
