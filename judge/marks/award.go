package marks

import (
	"cmp"
	"fmt"
	"math"

	"firejudge/judge"
)

// Award adds the roll's marks to the record of its solutions. Marks are out of
// the gradebook's maximum, or else out of points. An error is the teacher's to mend.
func (r Register) Award(record *judge.Record, roll []*Entrant, points float64) error {
	g := &judge.Grading{MaxMark: r.maximum(points), Counterexamples: r.Policy.Counterexamples, Students: make([]judge.Student, 0, len(roll))}
	if r.Book != nil {
		g.Column = r.Book.Column
	}
	results, earlier := record.ByName(), r.earlier()
	students := make([]judge.Student, len(roll))
	for i, e := range roll {
		s := e.Student
		switch result, before := results[s.Result], earlier[s.ID]; {
		case result != nil && result.Verdict.Earned():
			earned, possible := record.Suite.Score(result)
			s.Share = earned / possible
		case result != nil:
			s.Standing, s.Reason = judge.NotJudged, result.Fault
			fallthrough
		default:
			if s.Kept = before.earned(); s.Kept {
				s.Share, s.Late = before.Share, before.Late
			}
			if s.Standing == judge.NotSubmitted && len(before.Files) > 0 {
				before.restore(&s, results, r.Earlier.Suite.Hash == record.Suite.Hash)
			}
		}
		r.mark(&s, e, g.MaxMark)
		students[i] = s
	}
	for i, e := range roll {
		switch heir := r.heir(earlier[e.ID], students, results, earlier); {
		case e.current || heir == nil:
			g.Students = append(g.Students, students[i])
		case e.override.Where != "":
			return fmt.Errorf("%s: the work of %q is now under %q; write that instead", e.override.Where, e.override.Value, heir.ID)
		}
	}
	record.SetGrading(g, results)
	return nil
}

func (r Register) maximum(points float64) float64 {
	if r.Book != nil && r.Book.Max > 0 {
		return r.Book.Max
	}
	return points
}

// restore leaves a student who is missing this time as they were, so that grading
// only the latecomers loses no one's results and settles nothing by accident.
func (p past) restore(s *judge.Student, results map[string]*judge.Result, sameSuite bool) {
	s.Files, s.Late = p.Files, p.Late
	switch {
	case p.Standing == judge.NotSubmitted:
	case p.Standing != judge.Graded:
		s.Standing, s.Reason = p.Standing, cmp.Or(s.Reason, p.Reason)
	case sameSuite && p.result != nil && results[p.Result] == nil:
		s.Standing, s.Result, results[p.Result] = p.Standing, p.Result, p.result
	}
}

func (r Register) mark(s *judge.Student, e *Entrant, most float64) {
	o := e.override
	if s.Note = o.Note; o.Late != nil {
		s.Late = *o.Late
	}
	switch {
	case s.Excused:
		s.Kept = false
	case o.Mark != nil:
		s.Mark, s.Overridden, s.Kept = new(round(*o.Mark)), true, false
	case s.Standing == judge.Graded, s.Kept:
		if s.Late {
			s.Penalty = r.Policy.LatePenalty
		}
		s.Mark = new(min(most, round(s.Share*most*(1-s.Penalty))))
	}
	if s.Mark == nil && len(s.Files) == 0 {
		s.Page = ""
	}
}

// round goes to the nearest hundredth, and up from a half even where the
// arithmetic has left it a hair short.
func round(mark float64) float64 { return math.Round(mark*100+1e-7) / 100 }
