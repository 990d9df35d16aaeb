package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// mutant is a source with one change.
type mutant struct {
	kind         string
	line, column int
	from, to     string
	text         string
}

func (m mutant) String() string {
	return fmt.Sprintf("%d:%d: %s -> %s", m.line, m.column, m.from, m.to)
}

// rule changes what the first group of its pattern matches. Patterns stand in
// for a parser because the sources are tidy: a binary operator has a space on
// each side, which tells it from a template's bracket or a reference.
type rule struct {
	kind    string
	pattern *regexp.Regexp
	changes func(old string) []string
}

var rules = []rule{
	{"operator", regexp.MustCompile(` ([-+*/%<>=!&|^]{1,2}) `), swap(map[string][]string{
		"<": {"<="}, ">": {">="}, ">=": {">"}, "<=": {"<"}, "==": {"!="}, "!=": {"=="},
		"&&": {"||"}, "||": {"&&"}, "+": {"-"}, "-": {"+"}, "*": {"+"}, "/": {"%"}, "%": {"/"},
		"<<": {">>"}, ">>": {"<<"}, "&": {"|"}, "|": {"&"}, "|=": {"="}, "^=": {"|="},
	})},
	{"operator", regexp.MustCompile(`([!~])\w`), always("")},
	{"constant", regexp.MustCompile(`\b(\d+)\b`), offByOne},
	{"constant", regexp.MustCompile(`'(.)'`), swap(map[string][]string{
		"#": {"F"}, ".": {"#"}, "F": {"J"}, "J": {"F"},
	})},
	{"capacity", regexp.MustCompile(`(1 << 30)`),
		always("1000", "10000", "0x3f3f", "100000", "250000", "500000", "600000")},
	{"capacity", regexp.MustCompile(`\[(\w+ \* \w+)\]`),
		always("1000", "10000", "1 << 16", "100000", "1 << 17", "500000", "900000")},
	{"capacity", regexp.MustCompile(`\[(MAX_SIDE)\]`), always("MAX_SIDE - 1")},
	{"name", regexp.MustCompile(`(?:[<=] |\()(rows|cols)\b`), swap(map[string][]string{
		"rows": {"cols"}, "cols": {"rows"},
	})},
	{"type", regexp.MustCompile(`\b(int|short|uint64_t)\b`), swap(map[string][]string{
		"int": {"short", "char"}, "short": {"unsigned char"}, "uint64_t": {"uint32_t"},
	})},
	// An assignment, a call or a return, alone on its line or after a condition.
	{"statement", regexp.MustCompile(`(?m)^ +(?:if \(.*?\) )?((?:return\b|[\w:.]+(?:[(\[]| [|^]?= |\+\+| &= )).*;)`),
		always(";")},
	{"statement", regexp.MustCompile(`\bif \((.*?)\) [\w{]`), always("1", "0")},
	{"statement", regexp.MustCompile(`( (?:&&|\|\|) [\w\[\]]+ [<>=!]+ [\w\[\]'#]+(?: - 1)?)`), always("")},
}

func always(changes ...string) func(string) []string {
	return func(string) []string { return changes }
}

func swap(table map[string][]string) func(string) []string {
	return func(old string) []string { return table[old] }
}

func offByOne(old string) []string {
	n, _ := strconv.Atoi(old) // the pattern admits only digits
	if n == 0 {
		return []string{"1"}
	}
	return []string{strconv.Itoa(n - 1)}
}

// inert is the text to leave alone: comments, directives and strings. So are
// the tests of scanf's result, which valid input never fails, and main's type.
var inert = regexp.MustCompile(`(?m)//.*|/\*(?s:.*?)\*/|^#.*|^.*scanf.*|"[^"\n]*"|int main`)

// mutants returns every change that the rules make to a C or C++ source. Some
// of them do not compile.
func mutants(source string) []mutant {
	code := inert.ReplaceAllStringFunc(source, func(s string) string { return strings.Repeat("\x00", len(s)) })
	var all []mutant
	for _, r := range rules {
		for _, match := range r.pattern.FindAllStringSubmatchIndex(code, -1) {
			before := source[:match[2]]
			old := source[match[2]:match[3]]
			after := source[match[3]:]
			for _, change := range r.changes(old) {
				all = append(all, mutant{
					kind: r.kind, from: old, to: change, text: before + change + after,
					line: strings.Count(before, "\n") + 1, column: len(before) - strings.LastIndexByte(before, '\n'),
				})
			}
		}
	}
	return all
}
