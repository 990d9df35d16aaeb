package report

import (
	"slices"
	"strings"

	"firejudge/judge"
	"firejudge/judge/fire"
)

// Evidence is a counterexample as every report shows it.
type Evidence struct {
	Expected, Actual []string
	Mazes            []fire.Maze
	// Of a long input, Mazes[First:End] are shown: the first to go wrong, and those
	// just before it, whose state may have leaked.
	First, End int
}

// EvidenceOf lays the two outputs side by side, and picks the mazes to show.
func EvidenceOf(x *judge.Counterexample) Evidence {
	const mostMazes = 4
	e := Evidence{Expected: slices.Collect(judge.Answers([]byte(x.Expected))), Actual: slices.Collect(judge.Answers([]byte(x.Actual)))}
	e.Mazes, _ = fire.Parse("", strings.NewReader(x.Input)) // a damaged record is still shown, as text
	right := 0
	for right < min(len(e.Expected), len(e.Actual)) && e.Expected[right] == e.Actual[right] {
		right++
	}
	// A crash may lose answers that were right, so a short input is shown whole.
	e.End = min(len(e.Mazes), max(right+1, mostMazes))
	e.First = max(0, e.End-mostMazes)
	return e
}
