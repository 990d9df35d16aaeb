package judge

import (
	"bytes"
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
)

// Comparison is a rule for comparing output with an answer. Under each, the right
// tokens in a layout that it does not accept are a presentation error.
type Comparison string

// The comparisons.
const (
	Lines  Comparison = "lines"  // ignoring white space at the ends of lines and of the output
	Exact  Comparison = "exact"  // byte for byte
	Tokens Comparison = "tokens" // ignoring layout
)

// Checker returns a checker for answers of one line each. Its messages call
// what a line answers a unit: "maze 37 of 50".
func (c Comparison) Checker(unit string) Checker {
	return Checker{string(c), func(_ context.Context, _ string, data Data, output []byte) (Finding, error) {
		return c.check(unit, data.Answer, output), nil
	}}
}

const space = " \t\r\n\v\f"

func (c Comparison) check(unit string, answer, output []byte) Finding {
	switch {
	case bytes.Equal(answer, output), c == Lines && sameLines(answer, output):
		return Finding{Verdict: Accepted}
	case !sameTokens(answer, output):
		return mismatch(unit, answer, output)
	case c == Tokens:
		return Finding{Verdict: Accepted}
	}
	return Finding{Verdict: PresentationError, Message: "the answers are right but laid out wrongly; print each alone on its line, with no blank lines or spaces"}
}

func sameLines(a, b []byte) bool {
	return samePieces(bytes.TrimRight(a, space), bytes.TrimRight(b, space), func(text []byte) ([]byte, []byte) {
		line, rest, _ := bytes.Cut(text, []byte("\n"))
		return bytes.TrimRight(line, space), rest
	})
}

func sameTokens(a, b []byte) bool {
	return samePieces(a, b, func(text []byte) ([]byte, []byte) {
		text = bytes.TrimLeft(text, space)
		if end := bytes.IndexAny(text, space); end >= 0 {
			return text[:end], text[end:]
		}
		return text, nil
	})
}

func samePieces(a, b []byte, cut func([]byte) (piece, rest []byte)) bool {
	for len(a) > 0 || len(b) > 0 {
		var x, y []byte
		x, a = cut(a)
		y, b = cut(b)
		if !bytes.Equal(x, y) {
			return false
		}
	}
	return true
}

// Answers yields an output's answers: its lines that are not blank, trimmed.
func Answers(output []byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range bytes.Lines(output) {
			line = bytes.Trim(line, space)
			if len(line) > 0 && !yield(string(line)) {
				return
			}
		}
	}
}

// mismatch lists the first wrong answers. go-cmp is slow on long outputs, and
// would realign a slice, so it is given a window keyed by the answer's number.
func mismatch(unit string, answer, output []byte) Finding {
	const window, listed = 200, 5
	expected := slices.Collect(Answers(answer))
	want := map[int]string{}
	got := map[int]string{}
	printed := 0
	for actual := range Answers(output) {
		printed++
		if len(got) > 0 || printed > len(expected) || actual != expected[printed-1] {
			got[printed] = actual
		}
		if len(got) == window {
			break
		}
	}
	first := printed - len(got) + 1
	for n := first; n < first+window && n <= len(expected); n++ {
		want[n] = expected[n-1]
	}
	var found differences
	cmp.Equal(want, got, cmp.Reporter(&found))

	d := found.list[0]
	message := fmt.Sprintf("%s %d of %d: expected %s, got %s", unit, d.Number, len(expected), d.Expected, d.Actual)
	if d.Actual == "" {
		message += "nothing"
	} else if d.Expected == "" {
		message = fmt.Sprintf("after the last %s: expected nothing more, got %s", unit, d.Actual)
	}
	return Finding{WrongAnswer, message, found.list[:min(listed, len(found.list))]}
}

// differences is a cmp.Reporter for maps from an answer's number to its text.
type differences struct {
	step cmp.PathStep
	list []Difference
}

func (d *differences) PushStep(step cmp.PathStep) { d.step = step }

func (d *differences) PopStep() {}

func (d *differences) Report(result cmp.Result) {
	entry, ok := d.step.(cmp.MapIndex)
	if !ok || result.Equal() {
		return
	}
	const longest = 60
	diff := Difference{Number: int(entry.Key().Int())}
	want, got := entry.Values()
	if want.IsValid() {
		diff.Expected = Clip(want.String(), longest)
	}
	if got.IsValid() {
		diff.Actual = Clip(got.String(), longest)
	}
	d.list = append(d.list, diff)
}

// Clip returns a program's text as valid UTF-8, cut short after about so many bytes.
func Clip(text string, most int) string {
	if len(text) > most {
		text = strings.Clone(text[:most]) + "…"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
