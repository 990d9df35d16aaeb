package marks

import (
	"fmt"
	"slices"

	"firejudge/judge/cache"
	"firejudge/judge/internal/config"
	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/saved"
)

// Entrant is a student on the roll.
type Entrant struct {
	identity
	student  saved.Student      // as far as it is known before judging
	work     *intake.Submission // nil if this download has none of theirs
	aliases  []string           // how the download calls them
	override config.Override
	current  bool   // in the download or the gradebook, not only in the last grading
	result   string // the name of their result
}

// Roll returns everyone who handed something in, is in the gradebook, or must be
// remembered from the last grading, in order of name.
func (r Register) Roll(submissions []intake.Submission) ([]*Entrant, error) {
	var roll []*Entrant
	byID := map[string]*Entrant{}
	enter := func(who identity) *Entrant {
		if byID[who.row.ID] == nil {
			byID[who.row.ID] = r.newEntrant(who)
			roll = append(roll, byID[who.row.ID])
		}
		return byID[who.row.ID]
	}
	m := r.newMatcher(submissions)
	for _, s := range submissions {
		if s.Doubt != "" {
			s.Standing = saved.InDoubt
			s.Reason = s.Doubt
			s.Earlier = nil
		}
		for _, who := range m.owners(&s) {
			e := enter(who)
			e.handIn(s, r.key(s.ID, s.Name))
			m.remarkOnOwner(e, &s)
		}
	}
	if r.Book != nil {
		for _, row := range r.Book.Rows {
			enter(identity{row, listed})
		}
	}
	for _, e := range roll {
		e.current = true
	}
	for _, was := range m.last.students {
		if was.Mark != nil || was.listing == leftOut {
			enter(was.identity)
		}
	}
	slices.SortFunc(roll, func(a, b *Entrant) int { return a.student.Compare(&b.student) })
	label(roll)
	return roll, r.attachOverrides(roll)
}

func (r Register) newEntrant(who identity) *Entrant {
	row := who.row
	s := saved.Student{
		ID:             row.ID,
		Name:           row.Name,
		Standing:       saved.NotSubmitted,
		Lateness:       saved.OnTime,
		Excused:        row.Excused,
		Draft:          row.Draft,
		Locked:         row.Locked,
		NotInGradebook: r.Book != nil && who.listing == unlisted,
	}
	if row.Excused && row.Reason != "excused" {
		s.Reason = row.Reason
	}
	for _, text := range row.Remarks {
		s.AddRemark(saved.AboutGradebook, text)
	}
	return &Entrant{identity: who, student: s}
}

// handIn gives the entrant a submission. Two folders can match one row.
func (e *Entrant) handIn(s intake.Submission, key string) {
	name := s.Name
	if first := e.work; first != nil {
		second := s
		bothRun := first.Standing == saved.Graded && second.Standing == saved.Graded
		if first.Standing != saved.NoSource {
			s = *first
		}
		s.Files = slices.Concat(first.Files, second.Files)
		s.Remarks = slices.Concat(first.Remarks, second.Remarks)
		s.Late = first.Late || second.Late
		if bothRun && first.Source.Hash() != second.Source.Hash() {
			s.Standing = saved.SeveralPrograms
			s.Reason = fmt.Sprintf("%s and %s are the same student in the gradebook; take one away", e.aliases[0], key)
			s.Earlier = nil
		}
	}
	e.work = &s
	e.aliases = append(e.aliases, key, name)
}

func (m matcher) remarkOnOwner(e *Entrant, s *intake.Submission) {
	if s.Group && m.team(s.Name) == nil {
		e.student.AddRemark(saved.AboutWork, "this seems to be a group's work, and the download names no other "+
			"member, so they have no mark from it; give each of them an override")
	}
	if was := m.last.of(e.row.ID); m.mayReplaceNamesake(s, was) {
		e.student.AddRemark(saved.AboutOwner, fmt.Sprintf("this replaces other work under the same name, which "+
			"earned %.4g%% of the points; if they are two people, give their folders different names, "+
			"and grade both again", was.Share*100))
	}
}

// Split returns one shard's part of the roll, and a hash of the whole. Each shard
// has its own last grading, so students known only from that stay where they are.
func (r Register) Split(roll []*Entrant, shard *saved.Shard) (part []*Entrant, whole string) {
	place := 0
	parts := []string{fmt.Sprint(r.Policy.LatePenalty, r.Policy.BestAttempt)}
	for _, e := range roll {
		if !e.current || shard.Holds(place) {
			part = append(part, e)
		}
		if !e.current {
			continue
		}
		place++
		parts = append(parts, e.row.ID, saved.FormatMark(e.override.Mark))
		for _, solution := range e.Solutions() {
			parts = append(parts, solution.Hash())
		}
	}
	return part, cache.Key(parts...)
}
