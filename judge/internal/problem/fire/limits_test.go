package fire_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"firejudge/judge"
	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/internal/problem/fire/diagnose"
	"firejudge/judge/judgetest"
)

// withMistake is large_mistakes.c with its arguments built in. It gives up after some seconds' steps.
func withMistake(t *testing.T, arguments string) string {
	t.Helper()
	name, amount, _ := strings.Cut(arguments, " ")
	source := judgetest.Read(t, "judge/internal/problem/fire/testdata/large_mistakes.c")
	const call = `int main(void) { char *a[] = {"", "2000000000", %q, %q}; run(4, a); return 0; }`
	return "#define main run\n" + string(source) + "#undef main\n" + fmt.Sprintf(call, name, amount)
}

// experimenter hands the failing program to a function, as if the mazes had failed it.
type experimenter struct {
	fireproblem.Problem
	experiment func(explain.Subject) (explain.Conclusion, error)
}

func (e experimenter) DiagnoseLimit(s explain.Subject, _ judge.Data) (explain.Conclusion, error) {
	return e.experiment(s)
}

func conclusionOn(t *testing.T, j *judge.Judge, source string, verdict judge.Verdict, e experimenter) string {
	t.Helper()
	explainer := func(ctx context.Context, f judge.Failure) (judge.Explanation, error) {
		f.Result.Verdict = verdict
		return explain.For(j, e)(ctx, f)
	}
	batch := judge.Batch{
		Suite:     judgetest.Suite(judgetest.SampleInput, "no program prints this\n"),
		Solutions: []judge.Solution{judgetest.Solution(t, "a.c", source)},
		Explain:   explainer,
		Fresh:     true,
	}
	r := j.Run(t.Context(), batch).Results[0]
	return fmt.Sprint(r.Diagnosis, r.Notes, r.Fault)
}

func TestALimitIsFoundExactly(t *testing.T) {
	j := judgetest.New(t, nil)
	e := experimenter{experiment: func(s explain.Subject) (explain.Conclusion, error) {
		return diagnose.FindLimit(s, []fire.Maze{fire.New(50, 50, fire.Wall)})
	}}
	for arguments, want := range map[string]string{
		"fire_list 255":            "{too-many-fires It is right with 255 fires, and fails with 256. Line",
		"rows_held 100":            "{grid-too-large It is right with 100 rows, and fails with 101.",
		"infinity 1000":            "{path-too-long It is right with a route of 1,000 minutes, and fails with 1,001.",
		"joe_queue 500":            "{search-too-large It is right with 500 squares for Joe to visit, and fails with 501.",
		"fire_time_wraps 256":      "{fire-too-late It is right with a fire that needs 255 minutes",
		"fire_stops_at_minute 300": "{fire-too-late It is right with a fire that cuts Joe off in minute 300,",
		"exit_list 50":             "{too-many-exits It is right with 50 open squares on the border, and fails with 51.",
		"none 0":                   "<nil>",
	} {
		t.Run(arguments, func(t *testing.T) {
			t.Parallel()
			if got := conclusionOn(t, j, withMistake(t, arguments), judge.TimeLimit, e); !strings.Contains(got, want) {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestSlownessIsMeasured(t *testing.T) {
	j := judgetest.New(t, nil)
	failing := slices.Repeat([]fire.Maze{fire.New(1000, 10, fire.Wall)}, 100)
	e := experimenter{experiment: func(s explain.Subject) (explain.Conclusion, error) {
		return diagnose.MeasureCost(s, failing)
	}}
	// right is a correct program that also does something at one place.
	right := func(place, extra string) string {
		const spin = "#include <time.h>\nstatic void spin(int n) { for (volatile int i = 0; i < n; i++); }\n"
		return spin + strings.Replace(withMistake(t, "none 0"), place, place+extra, 1)
	}
	for want, source := range map[string]string{
		"{search-for-each-fire ":  withMistake(t, "search_per_fire 0"),
		"{search-for-each-exit ":  withMistake(t, "search_per_exit 0"),
		"{cost-grows-with-route ": withMistake(t, "pass_per_minute 0"),
		"{cost-grows-with-queue ": withMistake(t, "pop_from_front 0"),
		"{cost-for-each-row ":     right("if (mistake == clears_per_row) clear(scratch, SQUARES / 4);", "spin(200000);"),
		"{cost-for-each-maze ":    right("read_maze();", "for (long end = clock() + 12000; clock() < end;);"),
		"{cost-for-each-square ":  right("static int pop(void) {", "spin(10000);"),
		"even on this tiny maze":  right("int minute = solve();", `while (!strchr(maze, 'F') && clock() < 2000000);`),
		"{revisits-squares ": strings.Replace(withMistake(t, "joe_marks_on_pop 0"),
			"spend(1);\n", "for (volatile int i = 0; i < 200; i++);\n", 1),
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if got := conclusionOn(t, j, source, judge.TimeLimit, e); !strings.Contains(got, want) {
				t.Errorf("got %s", got)
			}
		})
	}
	t.Run("memory", func(t *testing.T) {
		leaks := right("read_maze();", "if (i < 40) { char *volatile p = malloc(8 << 20); memset(p, 1, 8 << 20); }")
		got := conclusionOn(t, j, leaks, judge.MemoryLimit, e)
		if !strings.Contains(got, "memory follows the number of mazes") {
			t.Errorf("got %s", got)
		}
	})
}

func TestAStackTraceGivesTheLineForAnyProblem(t *testing.T) {
	j := judgetest.New(t, nil)
	for name, source := range map[string]string{
		"a.py":   "def f(a):\n    return a[3]\nf([])\n",
		"A.java": "class A { public static void main(String[] a) {\nnew java.util.ArrayList<String>().get(3);\n} }",
		"a.js":   "const a = [];\na[3].x;\n",
		"a.go":   "package main\nfunc f(a []int) int { return a[3] }\nfunc main() { println(f(nil)) }",
		"a.rs":   "fn main() { let a: Vec<i32> = Vec::new();\nprintln!(\"{}\", a[3]); }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			batch := judge.Batch{
				Suite:     judgetest.Suite("1\n", "1\n"),
				Solutions: []judge.Solution{judgetest.Solution(t, name, source)},
				Explain:   explain.For(j, nil),
			}
			r := j.Run(t.Context(), batch).Results[0]
			if got := fmt.Sprint(r.Diagnosis); !strings.Contains(got, "It stops at line 2 of "+name+": a") {
				t.Errorf("got %s for %+v", got, r.Cases)
			}
		})
	}
}
