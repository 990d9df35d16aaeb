// Package diagnose explains a failure from a program's behaviour alone. It
// shrinks the failing input, and names the likely mistake when a model of that
// mistake also predicts what the program does on fresh mazes.
package diagnose

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"firejudge/judge/fire"
	"firejudge/judge/internal/problem/fire/gen"
)

// Outcome is what a program did with an input.
type Outcome struct {
	Answers []string // its lines that are not blank
	Crash   string   // how it ended, if it crashed
	Stopped bool     // it passed a limit
}

// Runner runs the program on some mazes.
type Runner func([]fire.Maze) (Outcome, error)

// ErrSpent is what a Runner returns once no time is left. The work then ends
// with the best that it has found.
var ErrSpent = errors.New("the time for explaining is spent")

// A symptom is a way of failing. Shrinking keeps to one, so that the small
// input shows the same mistake as the large one. A crash's symptom is its text.
type symptom string

const (
	none        symptom = ""
	stopped     symptom = "stopped"
	malformed   symptom = "malformed"   // not one answer a maze
	optimistic  symptom = "optimistic"  // out too early, or at all
	pessimistic symptom = "pessimistic" // out too late, or not at all
)

// symptoms returns how the program failed on each maze, or nil if its output
// cannot be matched to the mazes.
func (o Outcome) symptoms(mazes []fire.Maze) []symptom {
	if o.Crash != "" || o.Stopped || len(o.Answers) != len(mazes) {
		return nil
	}
	found := make([]symptom, len(mazes))
	for i, m := range mazes {
		want := fire.Solve(m)
		switch minute, err := strconv.Atoi(o.Answers[i]); {
		case o.Answers[i] == want.String():
		case o.Answers[i] == fire.Impossible.String():
			found[i] = pessimistic
		case err != nil:
			found[i] = malformed
		case want == fire.Impossible || minute < int(want):
			found[i] = optimistic
		default:
			found[i] = pessimistic
		}
	}
	return found
}

// symptom returns the first way in which the program failed, and the last maze
// that can have played a part.
func (o Outcome) symptom(mazes []fire.Maze) (s symptom, last int) {
	each := o.symptoms(mazes)
	for i, s := range each {
		if s != none {
			return s, i
		}
	}
	last = len(mazes) - 1
	switch {
	case each != nil:
		return none, last
	case o.Stopped:
		return stopped, last
	case o.Crash != "":
		return symptom(o.Crash), last
	}
	return malformed, last
}

// session runs a program until the first error, after which every input seems
// to pass, so that every search winds down by itself.
type session struct {
	runner Runner
	err    error
}

func (s *session) run(mazes []fire.Maze) Outcome {
	var o Outcome
	if s.err == nil {
		o, s.err = s.runner(mazes)
	}
	if s.err != nil {
		return Outcome{Answers: answers(mazes)}
	}
	return o
}

func (s *session) fails(mazes ...fire.Maze) bool {
	found, _ := s.run(mazes).symptom(mazes)
	return found != none
}

// fault returns the session's error, unless it only ran out of time.
func (s *session) fault() error {
	if errors.Is(s.err, ErrSpent) {
		return nil
	}
	return s.err
}

func answers(mazes []fire.Maze) []string { return strings.Fields(string(fire.Output(mazes))) }

func squares(mazes ...fire.Maze) (total int) {
	for _, m := range mazes {
		total += len(m.Squares)
	}
	return total
}

// generate returns mazes of a family, or none if it has none of such sizes.
func generate(purpose, family string, rows, cols gen.Range, count int) []fire.Maze {
	mazes, _ := gen.Generate(gen.Spec{Name: fmt.Sprint(purpose, family, rows, cols), Family: family, Rows: rows, Cols: cols, Count: count, Seed: 1})
	return mazes
}

// ofSize returns a maze of each family that has one of this size.
func ofSize(rows, cols int, families ...string) (mazes []fire.Maze) {
	for _, family := range families {
		mazes = append(mazes, generate("sized", family, gen.Between(rows, rows), gen.Between(cols, cols), 1)...)
	}
	return mazes
}
