// Package marks turns a class's results into marks. It calls the roll from the
// submissions, the gradebook and the last grading, and applies the teacher's
// policy. It runs nothing and writes nothing.
package marks

import (
	"fmt"
	"slices"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/config"
	"firejudge/judge/gradebook"
	"firejudge/judge/intake"
)

// Register is all that is known of a class apart from what it handed in.
type Register struct {
	Policy  config.Grading
	Book    *gradebook.Book // nil without a gradebook
	Earlier *judge.Record   // the last grading of this work, if there was one
}

// Entrant is a student on the roll.
type Entrant struct {
	judge.Student
	Solution *judge.Solution // nil if there is nothing to judge
	aliases  []string        // how the download calls them
	override config.Override
	current  bool // in the download or the gradebook, not only in the last grading
}

// identify returns a student's id and name as the gradebook has them, if it does.
func (r Register) identify(id, name string) (row gradebook.Row, listed bool) {
	if r.Book != nil {
		if row, found := r.Book.Find(id, name); found {
			return row, true
		}
	}
	return gradebook.Row{ID: r.key(id, name), Name: name}, r.Book == nil
}

// key returns a submission's id, with its name if that id is someone else's:
// Moodle numbers groups and students apart.
func (r Register) key(id, name string) string {
	if r.Book != nil {
		if _, own := r.Book.Find(id, name); !own {
			if other, _ := r.Book.Find(id, id); other.ID == id {
				return name + "_" + id
			}
		}
	}
	return id
}

func (r Register) team(name string) []gradebook.Row {
	if r.Book == nil {
		return nil
	}
	return r.Book.Team(name)
}

// Roll returns everyone who handed something in, is in the gradebook or has an
// earlier mark, in order of name.
func (r Register) Roll(submissions []intake.Submission) ([]*Entrant, error) {
	var roll []*Entrant
	byID := map[string]*Entrant{}
	enter := func(row gradebook.Row, listed bool) *Entrant {
		if byID[row.ID] == nil {
			byID[row.ID] = &Entrant{Student: judge.Student{ID: row.ID, Name: row.Name, Standing: judge.NotSubmitted, Excused: row.Excused, Late: row.Late, NotInGradebook: !listed}}
			roll = append(roll, byID[row.ID])
		}
		return byID[row.ID]
	}
	for _, s := range submissions {
		team, key := r.team(s.Name), r.key(s.ID, s.Name)
		for _, member := range team {
			enter(member, true).handIn(s, key)
		}
		if team == nil {
			enter(r.identify(s.ID, s.Name)).handIn(s, key)
		}
	}
	if r.Book != nil {
		for _, row := range r.Book.Rows {
			if e := enter(row, true); row.Excused && row.Reason != "excused" {
				e.Reason = row.Reason
			}
		}
	}
	for _, e := range roll {
		e.current = true
	}
	if r.Earlier != nil {
		for _, s := range r.Earlier.Grading.Students {
			if s.Mark != nil {
				enter(r.recall(s))
			}
		}
	}
	slices.SortFunc(roll, func(a, b *Entrant) int { return a.Compare(&b.Student) })
	label(roll)
	return roll, r.attachOverrides(roll)
}

// Split returns one shard's part of the roll, and a hash of the whole. Each shard
// has its own last grading, so students known only from that stay where they are.
func (r Register) Split(roll []*Entrant, shard *judge.Shard) (part []*Entrant, whole string) {
	place, parts := 0, []string{fmt.Sprint(r.Policy.LatePenalty)}
	for _, e := range roll {
		if !e.current || shard.Holds(place) {
			part = append(part, e)
		}
		if e.current {
			if place, parts = place+1, append(parts, e.ID, judge.FormatMark(e.override.Mark)); e.Solution != nil {
				parts = append(parts, e.Solution.Hash())
			}
		}
	}
	return part, cache.Key(parts...)
}

func (e *Entrant) handIn(s intake.Submission, key string) {
	e.Files, e.Late = append(e.Files, s.Files...), e.Late || s.Late
	switch {
	case e.Standing == judge.Graded && s.Standing == judge.Graded && e.Solution.Source.Hash() != s.Source.Hash():
		e.Standing, e.Solution = judge.SeveralPrograms, nil
		e.Reason = fmt.Sprintf("%s and %s are the same student in the gradebook; take one away", e.aliases[0], key)
	case e.Standing == judge.NotSubmitted, e.Standing == judge.NoSource:
		if e.Standing, e.Reason = s.Standing, s.Reason; s.Standing == judge.Graded {
			e.Solution = &judge.Solution{Path: s.Source.Files[0].Name, Source: s.Source}
		}
	}
	e.aliases = append(e.aliases, key, s.Name)
}
