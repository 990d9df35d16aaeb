package marks

import (
	"math"

	"firejudge/judge"
)

// Award adds the roll's marks to the record of its solutions. Marks are out of
// the gradebook's maximum, or else out of points.
func (r Register) Award(record *judge.Record, roll []*Entrant, points float64) {
	g := &judge.Grading{MaxMark: points, Counterexamples: r.Policy.Counterexamples, Students: make([]judge.Student, len(roll))}
	if r.Book != nil {
		if g.Column = r.Book.Column; r.Book.Max > 0 {
			g.MaxMark = r.Book.Max
		}
	}
	results, earlier := record.ByName(), r.earlier()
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
			if s.Kept = before.earnedMark(); s.Kept {
				s.Share, s.Late = before.Share, before.Late
			}
			// Grading only the latecomers must not lose the others' results.
			if s.Kept && s.Standing == judge.NotSubmitted && before.result != nil && results[before.Result] == nil && r.Earlier.Suite.Hash == record.Suite.Hash {
				s.Standing, s.Reason, s.Result, s.Files = before.Standing, before.Reason, before.Result, before.Files
				results[s.Result] = before.result
			}
		}
		r.mark(&s, e, g.MaxMark)
		g.Students[i] = s
	}
	record.SetGrading(g, results)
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

// past is a student as the last grading left them.
type past struct {
	judge.Student
	result *judge.Result
}

// earnedMark reports whether there was a mark that came from judging. One that
// came from an override goes when the override does.
func (p past) earnedMark() bool { return p.Mark != nil && !p.Overridden }

func (r Register) earlier() map[string]past {
	students := map[string]past{}
	if r.Earlier != nil {
		results := r.Earlier.ByName()
		for _, s := range r.Earlier.Grading.Students {
			row, _ := r.identify(s.ID, s.Name)
			students[row.ID] = past{s, results[s.Result]}
		}
	}
	return students
}
