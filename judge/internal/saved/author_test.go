package saved_test

import (
	"encoding/json"
	"strings"
	"testing"

	"firejudge/judge"
	"firejudge/judge/internal/saved"
	"firejudge/judge/sandbox"
)

func TestAuthorsSeeNothingOfAHiddenCase(t *testing.T) {
	echo := func(name string) judge.CaseResult {
		text := "text of " + name
		return judge.CaseResult{Name: name, Stderr: text, Denied: []sandbox.Denial{{Path: text}}, Finding: judge.Finding{
			Verdict: judge.WrongAnswer, Message: text, Differences: []judge.Difference{{Actual: text}},
		}}
	}
	hidden := judge.NewCase("hidden", judge.Data{Input: []byte("text of hidden")})
	for _, test := range []struct {
		counterexample string
		offered, shown bool
	}{{"shrunk", true, true}, {"shrunk", false, false}, {"text of hidden", true, false}} {
		record := &saved.Record{
			Record: judge.Record{
				Suite: judge.SuiteRecord{Cases: []judge.Case{{Name: "sample", Public: true}, hidden}},
			},
			Grading: &saved.Grading{Counterexamples: test.offered},
		}
		result := &judge.Result{Cases: []judge.CaseResult{echo("sample"), echo("hidden")}}
		result.Counterexample = &judge.Counterexample{Input: test.counterexample, Practice: test.counterexample == "shrunk"}
		seen := record.ForAuthor(result)
		text, _ := json.Marshal(seen)
		leaks := strings.Contains(string(text), "text of hidden")
		if leaks || strings.Count(string(text), "text of sample") != 4 || (seen.Counterexample != nil) != test.shown {
			t.Errorf("%+v: the author sees %s", test, text)
		}
		if result.Cases[1].Stderr == "" {
			t.Error("the teacher's copy was changed")
		}
	}
}
