// Package diagnose explains a failure from a program's behaviour alone. It
// shrinks the failing input, and names the likely mistake when a model of that
// mistake also predicts what the program does on fresh mazes.
package diagnose

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
	"firejudge/judge/internal/problem/fire/gen"
)

// Runner runs the program on some mazes.
type Runner func([]fire.Maze) (explain.Outcome, error)

// The classes of wrong answer.
const (
	optimistic  = iota // out too early, or at all
	pessimistic        // out too late, or not at all
)

// evidence is what a program did with an input.
type evidence struct {
	mazes []fire.Maze
	explain.Outcome
}

func (e evidence) passed() bool { return !e.symptoms().Failed() }

func (e evidence) symptoms() (o explain.Observation) {
	switch {
	case e.Stopped:
		o.Kind = explain.Stopped
	case e.Crashed():
		o.Symptom = explain.Symptom{Kind: explain.Crashed, Crash: e.Crash}
	case len(e.Answers) != len(e.mazes):
		o.Kind = explain.Malformed
	default:
		for i, m := range e.mazes {
			o.Each = append(o.Each, symptomOf(e.Answers[i], fire.Solve(m)))
			o.Symptom = cmp.Or(o.Symptom, o.Each[i])
		}
	}
	return o
}

func symptomOf(got string, want fire.Answer) explain.Symptom {
	minute, err := strconv.Atoi(got)
	switch {
	case got == want.String():
		return explain.Symptom{}
	case err != nil && !isImpossible(got):
		return explain.Symptom{Kind: explain.Malformed}
	case err == nil && (want == fire.Impossible || minute < int(want)):
		return explain.Symptom{Kind: explain.Wrong, Class: optimistic}
	}
	return explain.Symptom{Kind: explain.Wrong, Class: pessimistic}
}

// session runs a program until the first error, after which every input seems
// to pass, so that every search ends by itself.
type session struct {
	runner Runner
	err    error
}

func (s *session) observe(mazes []fire.Maze) evidence {
	e := evidence{mazes: mazes}
	if s.err == nil {
		e.Outcome, s.err = s.runner(mazes)
	}
	if s.err != nil {
		e.Outcome = explain.Outcome{Answers: answers(mazes)}
	}
	return e
}

func (s *session) fails(mazes ...fire.Maze) bool { return !s.observe(mazes).passed() }

func answers(mazes []fire.Maze) []string { return strings.Fields(string(fire.Output(mazes))) }

func squares(mazes ...fire.Maze) (total int) {
	for _, m := range mazes {
		total += len(m.Squares)
	}
	return total
}

// generate returns mazes of a family, or none if it has none of such sizes.
func generate(purpose, family string, rows, cols gen.Range, count int) []fire.Maze {
	name := fmt.Sprint(purpose, family, rows, cols)
	mazes, _ := gen.Generate(gen.Spec{Name: name, Family: family, Rows: rows, Cols: cols, Count: count, Seed: 1})
	return mazes
}

// ofSize returns a maze of each family that has one of this size.
func ofSize(rows, cols int, families ...string) (mazes []fire.Maze) {
	for _, family := range families {
		mazes = append(mazes, generate("sized", family, gen.Between(rows, rows), gen.Between(cols, cols), 1)...)
	}
	return mazes
}
