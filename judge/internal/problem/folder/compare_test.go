package folder

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"firejudge/judge"
)

func TestDefaultValidator(t *testing.T) {
	for _, row := range []struct {
		flags, answer, output string
		accepted              bool
	}{
		{"", "Yes 1\n", " yES\r\n\v1", true},
		{"", "", "\n", true},
		{"", "1", "1 1", false},
		{"", "1 1", "1", false},
		{"", "1.0", "1.00", false},
		{"", "é", "É", false},
		{"", "[@", "{`", false},
		{"case_sensitive", "Yes", "yes", false},
		{"space_change_sensitive", "a b\n", "A b\n", true},
		{"space_change_sensitive", "a b\n", "a\tb\n", false},
		{"space_change_sensitive", "a\n", "a", false},
		{"float_tolerance 0", "0.0314 200", "3.14e-2 +2.E2", true},
		{"float_tolerance .5", "100 0 no", "149 -0.5 NO", true},
		{"float_absolute_tolerance .5", "100", "101", false},
		{"float_relative_tolerance .5", "-100", "-149", true},
		{"float_relative_tolerance .5", "0", "0.1", false},
		{"float_relative_tolerance .01 float_absolute_tolerance .5", "100 0", "101 .5", true},
		{"float_tolerance 9", "1", "nan", false},
		{"float_tolerance 9", "1", "0x1p0", false},
		{"float_tolerance 9", "1e308", "1e999", false},
		{"float_tolerance 9", "0", "", false},
	} {
		c, err := parseComparison(strings.Fields(row.flags))
		must(t, err)
		if got := c.check([]byte(row.answer), []byte(row.output)); (got.Verdict == judge.Accepted) != row.accepted {
			t.Errorf("%+v: got %v", row, got)
		}
	}
	cutShort := comparison{}.check([]byte("a\nb\n"), []byte("a\n"))
	same(t, "line 2 of the answer: expected b, got nothing more", cutShort.Message)
	for _, flags := range []string{
		"float_tolerance -1", "float_tolerance x", "float_tolerance 1 float_absolute_tolerance",
	} {
		_, err := parseComparison(strings.Fields(flags))
		wantError(t, err, "needs a number")
	}
}

func FuzzDefaultValidator(f *testing.F) {
	f.Add([]byte("1 IMPOSSIBLE\n"), []byte("1\nimpossible"))
	f.Add([]byte("-.5e+3"), []byte("-.5e+3\f"))
	f.Add([]byte("1_0"), []byte("\xff"))
	grammar := regexp.MustCompile(`^[+-]?(\d*\.\d+|\d+\.?)([Ee][+-]?\d+)?$`)
	tokens := regexp.MustCompile(`[^ \t\n\v\f\r]+`)
	f.Fuzz(func(t *testing.T, answer, output []byte) {
		accepts := func(c comparison) bool { return c.check(answer, output).Verdict == judge.Accepted }
		same(t, bytes.Equal(answer, output), accepts(comparison{caseSensitive: true, spaceSensitive: true}))
		alike := slices.EqualFunc(tokens.FindAll(answer, -1), tokens.FindAll(output, -1), bytes.Equal)
		same(t, alike, accepts(comparison{caseSensitive: true}))
		if alike && !accepts(comparison{tolerant: true}) {
			t.Error("a tolerance rejected the same tokens")
		}
		if _, isNumber := parseFloat(answer); isNumber && !grammar.Match(answer) {
			t.Errorf("%q was read as a number", answer)
		}
	})
}
