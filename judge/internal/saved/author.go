package saved

import (
	"slices"

	"firejudge/judge"
)

// ForAuthor returns a copy of a result with only what its author may see. A
// program can copy a hidden case into whatever it prints or asks for, so none of
// that is kept.
func (r *Record) ForAuthor(result *judge.Result) *judge.Result {
	public := map[string]bool{}
	for _, c := range r.Suite.Cases {
		public[c.Name] = c.Public
	}
	shown := *result
	shown.Path = ""
	shown.Host = ""
	shown.Fault = ""
	shown.Cases = slices.Clone(result.Cases)
	if failure := result.Failure(); result.Build != nil && failure != nil && !public[failure.Name] {
		build := *result.Build
		build.Lacks = "" // it was read from standard error
		shown.Build = &build
	}
	for i := range shown.Cases {
		c := &shown.Cases[i]
		if public[c.Name] {
			continue
		}
		c.Differences = nil
		c.Stderr = ""
		c.Denied = nil
		if c.Verdict == judge.WrongAnswer || c.Verdict == judge.PresentationError {
			c.Message = ""
		}
	}
	if x := shown.Counterexample; x != nil {
		withheld := r.Grading != nil && !r.Grading.Counterexamples
		if withheld || !x.Practice {
			shown.Counterexample = nil
		}
	}
	return &shown
}
