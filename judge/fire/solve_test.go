package fire_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"firejudge/judge/fire"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "11624") // a flag on the command line still wins
	_ = flag.Set("rapid.checks", "2000")
	os.Exit(m.Run())
}

// simulate plays the rules minute by minute. It shares no idea with the
// reference: no queue, no arrival times, and Joe may wait or walk back.
func simulate(m fire.Maze) fire.Answer {
	burning := make([]bool, len(m.Squares))
	joe := make([]bool, len(m.Squares))
	for i, square := range m.Squares {
		burning[i] = square == 'F'
		joe[i] = square == 'J'
	}
	grow := func(set []bool) []bool {
		grown := slices.Clone(set)
		for i := range set {
			r, c := i/m.Cols, i%m.Cols
			near := r > 0 && set[i-m.Cols] || r+1 < m.Rows && set[i+m.Cols] || c > 0 && set[i-1] || c+1 < m.Cols && set[i+1]
			grown[i] = set[i] || near && m.Squares[i] != '#'
		}
		return grown
	}
	for minute := 1; minute <= len(joe) && slices.Contains(joe, true); minute++ {
		for i := range joe {
			r := i / m.Cols
			c := i % m.Cols
			if joe[i] && (r == 0 || c == 0 || r == m.Rows-1 || c == m.Cols-1) {
				return fire.Answer(minute)
			}
		}
		burning = grow(burning)
		joe = grow(joe)
		for i := range joe {
			joe[i] = joe[i] && !burning[i]
		}
	}
	return fire.Impossible
}

func TestEveryMazeUpTo3x4(t *testing.T) {
	checked := 0
	var fill func(m fire.Maze, i int)
	fill = func(m fire.Maze, i int) {
		switch {
		case i == len(m.Squares):
			checked++
			want := simulate(m)
			if got := fire.Solve(m); got != want {
				t.Fatalf("%v: got %v, want %v", m, got, want)
			}
		case m.Squares[i] == fire.Joe:
			fill(m, i+1)
		default:
			for _, square := range []byte("#.F") {
				m.Squares[i] = square
				fill(m, i+1)
			}
		}
	}
	for rows := 1; rows <= 3; rows++ {
		for cols := 1; cols <= 4; cols++ {
			for start := range rows * cols {
				m := fire.New(rows, cols, fire.Open)
				m.Squares[start] = fire.Joe
				fill(m, 0)
			}
		}
	}
	if want := 12 * 177147; checked < want {
		t.Fatalf("checked %d mazes; the 3x4 ones alone are %d", checked, want)
	}
}

var mazes = rapid.Custom(func(t *rapid.T) fire.Maze {
	m := fire.New(rapid.IntRange(3, 14).Draw(t, "rows"), rapid.IntRange(3, 14).Draw(t, "cols"), fire.Open)
	for i := range m.Squares {
		m.Squares[i] = rapid.SampledFrom([]byte("..#")).Draw(t, "square")
	}
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(m.Squares)-1), 0, 4).Draw(t, "fires") {
		m.Squares[i] = fire.Fire
	}
	m.Set(m.Rows/2+rapid.IntRange(-1, 1).Draw(t, "row"), m.Cols/2+rapid.IntRange(-1, 1).Draw(t, "col"), fire.Joe)
	return m
})

func TestSymmetryAndSimulationAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazes.Draw(t, "maze")
		want := simulate(m)
		for _, same := range []fire.Maze{m, m.Transpose(), m.Mirror()} {
			if got := fire.Solve(same); got != want {
				t.Fatalf("%v: got %v, want %v", same, got, want)
			}
		}
	})
}

func TestMoreFireNeverHelps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazes.Draw(t, "maze")
		before := fire.Solve(m)
		if i := rapid.IntRange(0, len(m.Squares)-1).Draw(t, "new fire"); m.Squares[i] == fire.Open {
			m.Squares[i] = fire.Fire
		}
		if after := fire.Solve(m); after != fire.Impossible && (before == fire.Impossible || after < before) {
			t.Fatalf("%v: %v became %v", m, before, after)
		}
	})
}

func TestTraceGivesALegalBestRoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazes.Draw(t, "maze")
		e := fire.Trace(m)
		if want := simulate(m); e.Answer != want || len(e.Route) != int(want) {
			t.Fatalf("%v: answer %v and route %v, want %v", m, e.Answer, e.Route, want)
		}
		for minute, at := range e.Route {
			legal := m.Squares[at] != fire.Wall && minute < e.Fire[at] &&
				(minute > 0 || at == m.Start()) &&
				(minute == 0 || slices.Contains(slices.Collect(m.Neighbours(at)), e.Route[minute-1])) &&
				(minute < len(e.Route)-1 || m.OnBorder(at))
			if !legal {
				t.Fatalf("%v: step %d of %v is illegal", m, minute, e.Route)
			}
		}
	})
}

func TestSolveAllKeepsOrderAndEndsWithTheError(t *testing.T) {
	var mazes []fire.Maze
	for _, side := range []int{401, 3, 301, 201, 5, 7, 501, 211, 221} {
		m := fire.New(side, side, fire.Open)
		m.Squares[len(m.Squares)/2] = fire.Joe
		mazes = append(mazes, m)
	}
	var got []byte
	var last error
	for answer, err := range fire.SolveAll(fire.Mazes("in", bytes.NewReader(append(fire.Input(mazes), "more"...)))) {
		last = err
		if err == nil {
			got = fmt.Appendln(got, answer)
		}
	}
	if want := "201\n2\n151\n101\n3\n4\n251\n106\n111\n"; string(got) != want || last == nil {
		t.Errorf("got %q and the error %v, want %q and an error", got, last, want)
	}
}
