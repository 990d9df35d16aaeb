package html

import (
	"bytes"
	"fmt"
	"testing"

	"firejudge/judge"
	"firejudge/judge/fire"
	"firejudge/judge/internal/saved"
	"firejudge/judge/judgetest"
	"firejudge/judge/sandbox"
	"firejudge/judge/toolchain"
)

// solution returns a result with a verdict for each of the first cases of runRecord.
func solution(name string, cpuMS float64, verdicts ...judge.Verdict) judge.Result {
	r := judge.Result{Name: name, Language: "cpp", Verdict: judge.Accepted, CPULimitMS: 1000,
		Sources: []judge.SourceRecord{{Name: "main.cpp", Text: "// source of " + name + "\nint main() {}\n"}}}
	for i, v := range verdicts {
		c := judge.CaseResult{
			Name:      []string{"sample", "rules/races", "large/wide"}[i],
			Finding:   judge.Finding{Verdict: v},
			CPUMS:     cpuMS,
			MemoryKiB: 2048,
		}
		r.Cases = append(r.Cases, c)
		if r.Verdict == judge.Accepted {
			r.Verdict = v
		}
	}
	return r
}

const ac, wa, tle = judge.Accepted, judge.WrongAnswer, judge.TimeLimit

func runRecord() *saved.Record {
	ties := solution("ties", 3, ac, wa, ac)
	ties.Diagnosis = &judge.Diagnosis{ID: "joe-wins-ties", Message: "A tie goes to the fire."}
	ties.Counterexample = &judge.Counterexample{
		Input:    judgetest.SampleInput,
		Expected: judgetest.SampleAnswer,
		Actual:   "3\n2\n",
		Practice: true,
	}
	broken := judge.Result{
		Name:     "broken",
		Language: "c",
		Verdict:  judge.CompileError,
		Build:    &toolchain.Report{Messages: "main.c:1: expected ';'"},
	}
	record := &saved.Record{
		Record: judge.Record{
			Isolation: sandbox.Landlock,
			Limits:    judge.LimitsRecord{CPUMS: 1000, MemoryKiB: 512 << 10, OutputKiB: 8 << 10},
			Suite: judge.SuiteRecord{
				Problem: "UVa 11624 Fire!", Hash: "0123456789abcdef", Seed: 987654321, Compare: "lines",
				Groups: []judge.Group{{Name: "rules", Points: 60}, {Name: "large", Points: 40}},
				Cases: []judge.Case{
					{Name: "sample", Group: "rules", Public: true},
					{Name: "rules/races", Group: "rules"},
					{Name: "large/wide", Group: "large"},
				},
			},
			Results: []judge.Result{
				solution("steady", 300, ac, ac, ac),
				solution("quick", 5, ac, ac, ac),
				ties,
				solution("slow", 1010, ac, ac, tle),
				broken,
			},
		},
	}
	for i := range record.Results {
		record.Results[i].Expected = []judge.Verdict{ac}
	}
	record.Results[3].Expected = []judge.Verdict{tle}
	return record
}

// classRecord gives the solutions of runRecord to students 1 to 5 in turn, and
// so on round, and adds a last student who has none.
func classRecord(submissions int) *saved.Record {
	record := runRecord()
	models := record.Results
	record.Results = nil
	record.Grading = &saved.Grading{
		MaxMark:         10,
		Counterexamples: true,
		Ignored:         []saved.FileNote{{Name: "stray.txt", Skipped: "names no student"}},
	}
	for i := range submissions + 1 {
		name := fmt.Sprintf("student-%d", i+1)
		s := saved.Student{ID: name, Name: name, Standing: saved.NotSubmitted, Page: "feedback/" + name + ".html"}
		if i < submissions {
			r := models[i%len(models)]
			r.Name = name
			r.Expected = nil
			earned, possible := record.Suite.Score(&r)
			s.Standing = saved.Graded
			s.Result = name
			s.Share = earned / possible
			s.Mark = new(10 * earned / possible)
			s.Files = []saved.FileNote{{Name: "main.cpp"}, {Name: "essay.pdf", Skipped: "not source code"}}
			record.Results = append(record.Results, r)
		}
		record.Grading.Students = append(record.Grading.Students, s)
	}
	return record
}

// largestMaze has Joe in the middle, 500 minutes from the outside, and a fire in a corner.
func largestMaze() *judge.Counterexample {
	m := fire.New(fire.MaxSide, fire.MaxSide, fire.Open)
	m.Set(500, 500, fire.Joe)
	m.Set(0, 0, fire.Fire)
	return &judge.Counterexample{
		Input:    string(fire.Input([]fire.Maze{m})),
		Expected: "500\n",
		Actual:   "IMPOSSIBLE\n",
		Practice: true,
	}
}

func reportOf(tb testing.TB, record *saved.Record) string {
	tb.Helper()
	var out bytes.Buffer
	if err := Report(&out, record); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

// feedbackOf returns the page of the student at an index of a classRecord.
func feedbackOf(tb testing.TB, record *saved.Record, at int) string {
	tb.Helper()
	var result *judge.Result
	if at < len(record.Results) {
		result = &record.Results[at]
	}
	var out bytes.Buffer
	if err := Feedback(&out, record, &record.Grading.Students[at], result); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}
