package folder

import (
	"testing"

	"firejudge/judge"
	"firejudge/judge/toolchain"
)

func TestWhichInterpreterStands(t *testing.T) {
	suite := &judge.Suite{
		Groups: []judge.Group{{Name: "small", Points: 10}, {Name: "large", Points: 90}},
		Cases:  []judge.Case{{Name: "a", Group: "small"}, {Name: "b", Group: "small"}, {Name: "c", Group: "large"}},
	}
	result := func(v judge.Verdict, passes ...string) *judge.Result {
		r := &judge.Result{Verdict: v, Build: new(toolchain.Report)}
		for _, name := range passes {
			passing := judge.CaseResult{Name: name}
			passing.Verdict = judge.Accepted
			r.Cases = append(r.Cases, passing)
		}
		return r
	}
	lacksModule := result(judge.RuntimeError)
	lacksModule.Build.Lacks = "numpy"
	for name, c := range map[string]struct {
		pypy, cpython *judge.Result
		wantCPython   bool
	}{
		"more points":          {result(judge.RuntimeError, "a", "b"), result(judge.TimeLimit, "c"), true},
		"fewer cases":          {result(judge.WrongAnswer, "a"), result(judge.TimeLimit), false},
		"wrong, or slow":       {result(judge.WrongAnswer), result(judge.TimeLimit), false},
		"a newer library":      {result(judge.RuntimeError), result(judge.WrongAnswer), true},
		"newer syntax":         {result(judge.CompileError), result(judge.TimeLimit), true},
		"a missing module":     {lacksModule, result(judge.TimeLimit), true},
		"PyPy breaks":          {result(judge.JudgeError), result(judge.TimeLimit), true},
		"CPython breaks":       {result(judge.RuntimeError), result(judge.JudgeError), true},
		"CPython is not there": {result(judge.WrongAnswer), &judge.Result{Verdict: judge.JudgeError}, false},
	} {
		if got := prefersCPython(suite, c.pypy, c.cpython); got != c.wantCPython {
			t.Errorf("%s: CPython's result stands: %v, want %v", name, got, c.wantCPython)
		}
	}
}
