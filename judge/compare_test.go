package judge_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"firejudge/judge"
)

func check(t *testing.T, c judge.Comparison, answer, output string) judge.Finding {
	t.Helper()
	finding, err := c.Checker("maze").Check(t.Context(), "", judge.Data{Answer: []byte(answer)}, []byte(output))
	if err != nil {
		t.Fatal(err)
	}
	return finding
}

func TestComparisons(t *testing.T) {
	for output, want := range map[string]string{ // under lines, exact and tokens
		"3\nIMPOSSIBLE\n":         "AC AC AC",
		"3\r\nIMPOSSIBLE\r\n":     "AC PE AC",
		"3 \t\nIMPOSSIBLE":        "AC PE AC",
		"3\nIMPOSSIBLE\n\n \n":    "AC PE AC",
		"3 IMPOSSIBLE\n":          "PE PE AC",
		"\n3\nIMPOSSIBLE\n":       "PE PE AC",
		" 3\n\nIMPOSSIBLE\n":      "PE PE AC",
		"3\nimpossible\n":         "WA WA WA",
		"03\nIMPOSSIBLE\n":        "WA WA WA",
		"3IMPOSSIBLE\n":           "WA WA WA",
		"3\n":                     "WA WA WA",
		"":                        "WA WA WA",
		"3\nIMPOSSIBLE\n1\n":      "WA WA WA",
		"3\nIMPOSSIBLE\n\x00":     "WA WA WA",
		"3\u00a0\nIMPOSSIBLE\n":   "WA WA WA",
		"\xff\x1b[2J\nIMPOSSIBLE": "WA WA WA",
	} {
		var got []string
		for _, c := range []judge.Comparison{judge.Lines, judge.Exact, judge.Tokens} {
			got = append(got, check(t, c, "3\nIMPOSSIBLE\n", output).Verdict.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %s", output, got, want)
		}
	}
}

func TestMismatchesNameTheMaze(t *testing.T) {
	twelve := func(n int) string { return strings.Repeat("12\n", n) }
	for output, want := range map[string]string{
		twelve(36) + "IMPOSSIBLE\n" + twelve(13): "maze 37 of 50: expected 12, got IMPOSSIBLE",
		"12\n\n\n13\n" + twelve(48):              "maze 2 of 50: expected 12, got 13",
		twelve(7):                                "maze 8 of 50: expected 12, got nothing",
		twelve(500):                              "after the last maze: expected nothing more, got 12",
	} {
		if got := check(t, judge.Lines, twelve(50), output).Message; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDifferencesAreNotRealigned(t *testing.T) {
	got := check(t, judge.Lines, "1\n2\n3\n4\n", "2\n3\n3\n1\n").Differences
	want := []judge.Difference{
		{Number: 1, Expected: "1", Actual: "2"}, {Number: 2, Expected: "2", Actual: "3"},
		{Number: 4, Expected: "4", Actual: "1"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzComparison(f *testing.F) {
	f.Add("3\n \n")
	f.Add("3\rIMPOSSIBLE\xff")
	f.Fuzz(func(t *testing.T, output string) {
		tokens := strings.FieldsFunc(output, func(r rune) bool { return strings.ContainsRune(" \t\r\n\v\f", r) })
		wrong := check(t, judge.Lines, "3\nIMPOSSIBLE\n", output).Verdict == judge.WrongAnswer
		if wrong == (strings.Join(tokens, " ") == "3 IMPOSSIBLE") {
			t.Errorf("%q: wrong is %v", output, wrong)
		}
	})
}

func TestAPresentationErrorShowsTheInvisibleDifference(t *testing.T) {
	for _, test := range []struct {
		compare      judge.Comparison
		output, want string
	}{
		{judge.Exact, "3\n4", `after the last answer: expected a newline ("\n"), got nothing`},
		{judge.Exact, "3\r\n4\r\n", `got a carriage return and a newline ("\r\n")`},
		{judge.Lines, "3 \r\n\n4", `got a space and a carriage return and 2 newlines`},
		{judge.Lines, "3 4", `after answer 1: expected a newline ("\n"), got a space (" ")`},
		{judge.Lines, "\t3\n4\n", `before the first answer: expected nothing, got a tab ("\t")`},
	} {
		data := judge.Data{Answer: []byte("3\n4\n")}
		found, err := test.compare.Checker("maze").Check(t.Context(), "", data, []byte(test.output))
		if err != nil || found.Verdict != judge.PresentationError || !strings.Contains(found.Message, test.want) {
			t.Errorf("%s, %q: %+v, %v", test.compare, test.output, found, err)
		}
	}
}
