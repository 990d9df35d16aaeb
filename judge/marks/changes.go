package marks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"firejudge/judge"
)

// Changes lists the marks that differ from the last grading's, each with the reason.
func (r Register) Changes(record *judge.Record) (changes []judge.MarkChange) {
	if r.Earlier == nil {
		return nil
	}
	results, earlier := record.ByName(), r.earlier()
	gone := maps.Clone(earlier)
	for _, s := range record.Grading.Students {
		delete(gone, s.ID)
		before := earlier[s.ID]
		if judge.FormatMark(before.Mark) != judge.FormatMark(s.Mark) {
			why := r.reasons(record, before, past{s, results[s.Result]})
			changes = append(changes, judge.MarkChange{Student: s, Was: before.Mark, Why: strings.Join(why, "; ")})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(gone)) {
		was := gone[id]
		if heir := r.heir(was, record.Grading.Students, results, earlier); heir != nil {
			changes = append(changes, judge.MarkChange{Student: judge.Student{ID: was.ID, Name: was.Name}, Was: was.Mark, Why: "the same work is now under " + heir.Name})
		}
	}
	return changes
}

func (r Register) reasons(record *judge.Record, before, now past) (why []string) {
	switch {
	case now.Overridden:
		return []string{"override"}
	case before.Overridden:
		return []string{"the override was removed"}
	case now.Excused:
		return []string{"excused"}
	case before.Excused:
		return []string{"no longer excused"}
	case before.Standing == "", before.Mark == nil && before.Standing == judge.NotSubmitted:
		return []string{"new submission"}
	case before.Mark == nil:
		return []string{"judged now; before: " + string(before.Standing)}
	}
	if before.Share != now.Share && before.result != nil && now.result != nil {
		why = append(causes(r.Earlier, record, before.result, now.result), groupChanges(r.Earlier.Suite.GroupResults(before.result), record.Suite.GroupResults(now.result))...)
	} else if before.Share != now.Share {
		why = append(why, "judged again")
	}
	if before.Penalty != now.Penalty {
		why = append(why, fmt.Sprintf("late penalty %.4g%% → %.4g%%", before.Penalty*100, now.Penalty*100))
	}
	if was, is := r.Earlier.Grading.MaxMark, record.Grading.MaxMark; was != is {
		why = append(why, fmt.Sprintf("maximum %g → %g", was, is))
	}
	return why
}

func causes(was, is *judge.Record, before, now *judge.Result) (why []string) {
	for _, cause := range []struct {
		changed bool
		what    string
	}{
		{!sameSources(before, now), "the source"},
		{was.Suite.Hash != is.Suite.Hash, "the suite or its points"},
		{was.Limits != is.Limits || before.CPULimitMS != now.CPULimitMS && before.Language == now.Language && len(before.Cases) > 0 && len(now.Cases) > 0, "a limit"},
		{before.Build != nil && now.Build != nil && before.Language == now.Language && before.Build.Compiler != now.Build.Compiler, "the compiler"},
		{before.Host != now.Host, "the machine"},
	} {
		if cause.changed {
			why = append(why, cause.what+" changed")
		}
	}
	return why
}

func groupChanges(before, now []judge.GroupResult) (why []string) {
	for _, g := range now {
		if i := slices.IndexFunc(before, func(b judge.GroupResult) bool { return b.Name == g.Name }); i >= 0 && before[i].Verdict != g.Verdict {
			why = append(why, fmt.Sprintf("%s %v → %v", g.Name, before[i].Verdict, g.Verdict))
		}
	}
	return why
}
