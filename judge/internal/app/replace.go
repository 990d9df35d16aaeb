package app

import (
	"os"
	"reflect"
	"slices"

	"firejudge/judge/internal/files"
	"firejudge/judge/internal/saved"
)

// GuardRun guards the reports of a run. Running again is meant to replace an earlier
// run's results, but never a grading's.
func (p *Project) GuardRun(inputs []string, reports []Output) error {
	for _, o := range reports {
		if len(p.Config.Languages.For(o.Path)) > 0 {
			return files.BadInputf("%s would write over the source %s; put the report's own name after the flag",
				o.Flag, o.Path)
		}
		if old := o.savedResults(); old != nil && old.Grading != nil {
			return o.refuse("holds the marks of a grading")
		}
	}
	return Guard(slices.Concat(inputs, p.Problem.Paths(), []string{p.Config.File}), reports...)
}

// GuardReport guards the reports of saved results. "report --json 1.json 2.json" is
// likelier a forgotten name than a wish to lose 1.json, so only an earlier merge of
// the same solutions is replaced.
func GuardReport(parts []string, gradebook string, merged *saved.Record, reports []Output) error {
	var changing []Output
	for _, o := range reports {
		old := o.savedResults()
		if reflect.DeepEqual(old, merged) {
			continue
		}
		if old != nil && (len(parts) == 1 || !sameSolutions(old, merged)) {
			return o.refuse("holds other saved results")
		}
		changing = append(changing, o)
	}
	return Guard(append([]string{gradebook}, parts...), changing...)
}

func sameSolutions(a, b *saved.Record) bool {
	results := b.ByName()
	for _, r := range a.Results {
		if results[r.Name] == nil {
			return false
		}
	}
	return len(a.Results) == len(b.Results) && (a.Grading == nil) == (b.Grading == nil)
}

// savedResults returns the results that the output would replace with its own, or nil.
func (o Output) savedResults() *saved.Record {
	info, err := os.Stat(o.Path)
	if o.Format.name != ResultsFormat.name || err != nil || !info.Mode().IsRegular() {
		return nil
	}
	record, _ := saved.Read(o.Path) // what cannot be read as results is for Guard to judge
	return record
}
