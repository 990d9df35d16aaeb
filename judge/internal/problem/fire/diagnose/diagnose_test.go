package diagnose

import (
	"errors"
	"slices"
	"testing"

	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
	"firejudge/judge/internal/problem/fire/gen"
)

// program runs a function that answers one maze.
func program(answer func(fire.Maze) string) Runner {
	return func(mazes []fire.Maze) (o explain.Outcome, _ error) {
		for _, m := range mazes {
			o.Answers = append(o.Answers, answer(m))
		}
		return o, nil
	}
}

func shrinkAndName(t *testing.T, run Runner, mazes []fire.Maze) ([]fire.Maze, string) {
	t.Helper()
	shrunk, found, err := Shrink(run, mazes)
	if err != nil || len(shrunk) == 0 {
		t.Fatalf("shrunk to %v: %v", shrunk, err)
	}
	if !(&session{runner: run}).fails(shrunk...) {
		t.Errorf("the program passes %v", shrunk)
	}
	mistake, err := Identify(run, shrunk, found)
	if err != nil || mistake == nil {
		return shrunk, ""
	}
	return shrunk, mistake.ID
}

func TestTheModelWithNoMistakeIsRight(t *testing.T) {
	for _, right := range []faultySolver{{}, {fireStopsAtJ: true}, {ringed: true, fireAvoidsBorder: true}} {
		for _, m := range probePool() {
			if got := right.answer(m); got != fire.Solve(m).String() {
				t.Fatalf("%+v answers %s on %v", right, got, m)
			}
		}
	}
}

func TestEachModelIsToldFromTheOthersOnATinyMaze(t *testing.T) {
	mazes := probes("test", 300)
	for _, m := range models() {
		t.Run(m.ID, func(t *testing.T) {
			t.Parallel()
			for i, form := range m.forms[:min(len(m.forms), 5)] {
				shrunk, id := shrinkAndName(t, program(form.answer), mazes)
				if id != m.ID || squares(shrunk...) > tinySquares {
					t.Errorf("form %d: named %q, shrunk to %v", i, id, shrunk)
				}
			}
		})
	}
}

func TestAMistakeThatOnlyResemblesAModelIsNotNamed(t *testing.T) {
	tie := faultySolver{lead: -1}
	both := faultySolver{lead: -1, fireSteps: diagonal}
	for name, answer := range map[string]func(fire.Maze) string{
		"two mistakes": both.answer,
		"only in narrow mazes": func(m fire.Maze) string {
			if m.Cols < 6 {
				return tie.answer(m)
			}
			return fire.Solve(m).String()
		},
	} {
		if _, id := shrinkAndName(t, program(answer), probes("test", 50)); id != "" {
			t.Errorf("%s: named %s", name, id)
		}
	}
}

func TestACapacityMistakeShrinksToNearItsMinimum(t *testing.T) {
	const longest = 5000 // so no maze of fewer squares can show it
	run := program(func(m fire.Maze) string {
		if answer := fire.Solve(m); answer <= longest {
			return answer.String()
		}
		return fire.Impossible.String()
	})
	shrunk, id := shrinkAndName(t, run, ofSize(1000, 1000, "staircase"))
	if id != "path-too-long" || squares(shrunk...) > 2*longest {
		t.Errorf("named %q, with %d squares", id, squares(shrunk...))
	}
}

func TestShrinkingKeepsToTheSameFailure(t *testing.T) {
	tie := faultySolver{lead: -1}
	run := func(mazes []fire.Maze) (explain.Outcome, error) {
		if slices.ContainsFunc(mazes, func(m fire.Maze) bool { return m.Rows < 3 }) {
			return explain.Outcome{Crash: explain.Crash{Status: 1}}, nil
		}
		return program(tie.answer)(mazes)
	}
	shrunk, _ := shrinkAndName(t, run, generate("test", "race", gen.Between(6, 8), gen.Between(6, 8), 50))
	if o, _ := run(shrunk); o.Crashed() {
		t.Errorf("shrunk to %v, which crashes instead", shrunk)
	}
}

func TestUnderADeadlineTheBestSoFarIsGiven(t *testing.T) {
	tie := faultySolver{lead: -1}
	fault := errors.New("the sandbox broke")
	for _, end := range []error{explain.ErrBudgetUsed, fault} {
		runs := 0
		shrunk, found, err := Shrink(func(mazes []fire.Maze) (explain.Outcome, error) {
			runs++
			if runs > 3 {
				return explain.Outcome{}, end
			}
			return program(tie.answer)(mazes)
		}, generate("test", "race", gen.Between(8, 8), gen.Between(8, 8), 50))
		if len(shrunk) != 1 || !found.Unfinished || errors.Is(err, fault) != errors.Is(end, fault) {
			t.Errorf("%v: got %+v, %v", end, shrunk, err)
		}
	}
}
