package marks

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"firejudge/judge"
	"firejudge/judge/gradebook"
)

// past is a student as the last grading left them.
type past struct {
	judge.Student
	result *judge.Result
}

// earned reports whether the share came from judging, though an override or an
// excuse may have hidden it.
func (p past) earned() bool { return p.Standing == judge.Graded || p.Kept || p.Share > 0 }

func (r Register) earlier() map[string]past {
	students := map[string]past{}
	if r.Earlier != nil {
		results := r.Earlier.ByName()
		for _, s := range r.Earlier.Grading.Students {
			// A new export can show that a stray folder is the work of someone who had none.
			row, _ := r.recall(s)
			if other := students[row.ID]; !other.earned() && (other.Standing == "" || s.Standing != judge.NotSubmitted) {
				students[row.ID] = past{s, results[s.Result]}
			}
		}
	}
	return students
}

// recall identifies a student of the last grading. An id that came from the
// gradebook needs no name, which may have changed or be a group's too.
func (r Register) recall(s judge.Student) (row gradebook.Row, listed bool) {
	if r.Earlier.Grading.Column != "" && !s.NotInGradebook {
		if row, found := r.Book.Find(s.ID, s.ID); found && row.ID == s.ID {
			return row, true
		}
	}
	return r.identify(s.ID, s.Name)
}

func sameSources(a, b *judge.Result) bool {
	return a != nil && b != nil && slices.EqualFunc(a.Sources, b.Sources, func(a, b judge.SourceRecord) bool { return a.SHA256 == b.SHA256 })
}

// heir returns the student in the gradebook who now has the work of a folder that
// matched no row, or nil. Work that an LMS numbered is never another student's,
// and nor is a copy of what someone had already handed in.
func (r Register) heir(was past, students []judge.Student, results map[string]*judge.Result, earlier map[string]past) *judge.Student {
	if !was.NotInGradebook || was.ID != was.Name && r.team(was.Name) == nil {
		return nil
	}
	for i, s := range students {
		before, now := earlier[s.ID], results[s.Result]
		isNew := !before.earned() || !sameSources(before.result, now)
		if !s.NotInGradebook && s.Standing == judge.Graded && isNew && sameSources(was.result, now) {
			return &students[i]
		}
	}
	return nil
}

// CheckContinues fails if the last grading was of other work, whose marks would be lost or mixed in.
func (r Register) CheckContinues(shard *judge.Shard) error {
	switch g := r.Earlier.Grading; {
	case g == nil:
		return errors.New("holds the results of a run, not marks; choose another --out")
	case r.Earlier.Shard.String() != shard.String():
		return fmt.Errorf("holds the marks of %v, not %v; choose another --out", r.Earlier.Shard, shard)
	case g.Column != "" && r.Book == nil:
		return fmt.Errorf("holds marks for the gradebook's column %q; give --gradebook again, or choose another --out", g.Column)
	case g.Column != "" && g.Column != r.Book.Column:
		return fmt.Errorf("holds marks for the column %q, not %q; choose another --out", g.Column, r.Book.Column)
	}
	return nil
}

// CheckKeeps fails if a record cannot take the last grading's place: it is of
// another problem, or lacks a mark that had been earned.
func (r Register) CheckKeeps(record *judge.Record) error {
	if r.Earlier == nil {
		return nil
	}
	if was := r.Earlier.Suite.Problem; was != record.Suite.Problem {
		return fmt.Errorf("holds marks for another problem, %s", was)
	}
	if record.Shard != nil {
		return nil // a student may have moved to another shard
	}
	results, earlier := record.ByName(), r.earlier()
	lost := maps.Clone(earlier)
	for _, s := range record.Grading.Students {
		if s.Mark != nil || s.Excused {
			delete(lost, s.ID)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(lost)) {
		if was := lost[id]; was.Mark != nil && was.earned() && r.heir(was, record.Grading.Students, results, earlier) == nil {
			return fmt.Errorf("holds a mark for %s, which these results lack", was.Name)
		}
	}
	return nil
}
