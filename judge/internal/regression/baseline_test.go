package regression_test

import (
	"slices"
	"strings"
	"testing"

	"firejudge/judge"
	"firejudge/judge/internal/regression"
	"firejudge/judge/internal/saved"
	"firejudge/judge/judgetest"
)

// The figures of both records are made up. Only the runs that confirm are real,
// and they take far less than any of them.
func TestOnlyConfirmedDifferencesBeyondNoiseAreChanges(t *testing.T) {
	j := judgetest.New(t, nil)
	suite := judgetest.Suite("", "1\n")
	solution := judgetest.Solution(t, "one.go", `package main; import "os"; func main() { os.Stdout.WriteString("1\n") }`)
	measured := j.Run(t.Context(), judge.Batch{Suite: suite, Solutions: []judge.Solution{solution}})
	with := func(ms float64, mib int64, host string) *saved.Record {
		r := saved.Record{Record: *measured}
		r.Results = slices.Clone(r.Results)
		r.Results[0].Host = host
		r.Results[0].Cases = []judge.CaseResult{{Name: "a", CPUMS: ms, MemoryKiB: mib << 10}}
		return &r
	}
	for name, test := range map[string]struct {
		now  *saved.Record
		want string
	}{
		"noise":              {with(470, 103, "here"), ""},
		"faster":             {with(200, 100, "here"), "faster: 500 ms → 200 ms in all"},
		"unconfirmed":        {with(900, 100, "here"), ""},
		"memory":             {with(500, 150, "here"), "memory: 100 MiB → 150 MiB"},
		"on another machine": {with(100, 400, "there"), "Time and memory from another machine (here) are not compared."},
	} {
		c := regression.Comparison{Judge: j, Suite: suite, Solutions: []judge.Solution{solution}, MaxSlowdown: 0.25}
		c.Saved = with(500, 100, "here")
		b, err := c.Compare(t.Context(), test.now)
		if err != nil {
			t.Fatal(err)
		}
		said := b.Notes
		for _, change := range b.Changes {
			said = append(said, change.Message)
		}
		if got := strings.Join(said, "\n"); got != test.want || len(b.Regressions()) > 0 {
			t.Errorf("%s: got %q and %d regressions, want %q and none", name, got, len(b.Regressions()), test.want)
		}
	}
}
