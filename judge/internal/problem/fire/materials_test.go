package fire_test

import (
	"bytes"
	"os"
	"testing"

	"firejudge/judge"
	"firejudge/judge/fire"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/judgetest"
)

func wantBounds(t *testing.T, suite *judge.Suite, mazes, squares string) {
	t.Helper()
	m, err := fireproblem.Problem{}.Materials(suite)
	if err != nil {
		t.Fatal(err)
	}
	for want, text := range map[string][]byte{
		"mazes, at most $" + mazes + "$":    m.Statement,
		"at most $" + squares + "$ squares": m.Statement,
		"MAX_MAZES = " + mazes + ",":        m.Validator,
		"MAX_SQUARES = " + squares + ";":    m.Validator,
	} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestDefaultSuiteKeepsToThePublishedBounds(t *testing.T) {
	c := judgetest.Config(t)
	suite, err := fireproblem.Problem{Config: c, BuiltIn: os.DirFS(judgetest.Path("cases"))}.Cases()
	if err != nil {
		t.Fatal(err)
	}
	wantBounds(t, suite, "300", "1350000")
	for _, page := range []string{"docs/contestants.md", "docs/suite.md"} {
		if !bytes.Contains(judgetest.Read(t, page), []byte("at most 300 mazes and 1,350,000 squares")) {
			t.Errorf("%s does not give the bounds", page)
		}
	}
}

func TestOwnCasesRaiseTheBounds(t *testing.T) {
	squaresOf := func(side, count int) string {
		m := fire.New(side, side, fire.Open)
		m.Set(0, 0, fire.Joe)
		mazes := make([]fire.Maze, count)
		for i := range mazes {
			mazes[i] = m
		}
		return string(fire.Input(mazes))
	}
	wantBounds(t, judgetest.Suite(squaresOf(1, 301), "", squaresOf(1000, 2), ""), "301", "2000000")
}
