package gradebook

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// handleKey drops a number's leading zeros, because spreadsheets do.
func handleKey(handle string) string {
	if isNumber(handle) {
		return strings.TrimLeft(handle, "0")
	}
	return fold(handle)
}

// givenFirst turns "Lee, Ann" into "Ann Lee".
func givenFirst(name string) string {
	family, given, _ := strings.Cut(name, ",")
	return strings.TrimSpace(given + " " + family)
}

// bothOrders spells a name with the family name last and first. Without a comma
// to say otherwise, that is its last word.
func bothOrders(name string) []string {
	if strings.Contains(name, ",") {
		return []string{givenFirst(name), name}
	}
	last := strings.LastIndexByte(name, ' ') + 1
	return []string{name, strings.TrimSpace(name[last:] + " " + name[:last])}
}

// fold evens out case, spacing, and the two ways to write an accent: macOS
// names files in one and an LMS exports the other.
func fold(s string) string {
	return strings.Join(strings.Fields(norm.NFD.String(strings.ToLower(s))), " ")
}

// words is fold with spaces for the marks that stand for them in a name.
func words(s string) string {
	return fold(strings.ReplaceAll(strings.ReplaceAll(s, "_", " "), ",", " "))
}

// shareWord asks little, since sites vary how a download spells a student's name.
func shareWord(folder, name string) bool {
	return slices.ContainsFunc(strings.Fields(words(name)), func(word string) bool {
		same := func(other string) bool { return bare(word) == bare(other) }
		return slices.ContainsFunc(strings.Fields(words(folder)), same)
	})
}

// letters is fold with only letters, digits and accents kept.
func letters(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) {
			return r
		}
		return -1
	}, fold(s))
}

// bare is letters without the accents of European scripts. In others, marks are vowels.
func bare(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, letters(s))
}
