package marks

import (
	"cmp"
	"flag"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"firejudge/judge/internal/config"
	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/saved"
)

// modelStudent is all that is true of one student, in the teacher's terms.
type modelStudent struct {
	id string

	program string // in the download; "" for nothing, "pdf" for no source
	late    bool

	earned     *float64 // out of 8, by the last program that could be judged
	earnedLate bool
	owed       bool // the last thing handed in could not be judged

	override  config.Override
	cell      string          // in the LMS
	hasRow    bool            // in the next export
	excused   bool            // in the last export that had their row
	ours      map[string]bool // the cells that gradings have written
	written   string          // the last of them
	leftAlone string          // the teacher's cell, when a grading last saw the row
}

func (s *modelStudent) mark() *float64 {
	late := s.earnedLate
	if s.override.Late != nil {
		late = *s.override.Late
	}
	switch {
	case s.excused:
		return nil
	case s.override.Mark != nil:
		return s.override.Mark
	case s.earned != nil && late:
		return new(*s.earned / 2)
	}
	return s.earned
}

// model is a class in Canvas, with a late penalty of a half.
type model struct {
	*folder
	students []*modelStudent
}

func (m *model) anyone(t *rapid.T) *modelStudent {
	return m.students[rapid.IntRange(0, len(m.students)-1).Draw(t, "student")]
}

func (m *model) resubmit(t *rapid.T) {
	s := m.anyone(t)
	programs := []string{"AAAA", "AAWW", "AWWW", "WWWW", "CE", "JE", "import", "pdf"}
	s.program = rapid.SampledFrom(programs).Draw(t, "program")
	s.late = rapid.Bool().Draw(t, "late")
}

func (m *model) setOverride(t *rapid.T) {
	choices := []config.Override{
		{Mark: new(0.0)}, {Mark: new(4.0)}, {Mark: new(7.0)}, {Late: new(true)}, {Late: new(false)},
	}
	m.anyone(t).override = choices[rapid.IntRange(0, len(choices)-1).Draw(t, "override")]
}

func (m *model) editGradebook(t *rapid.T) {
	m.anyone(t).cell = rapid.SampledFrom([]string{"", "4", "7", "8", "5.5", "B+", "EX"}).Draw(t, "cell")
}

// prepare hands the grading its export and config, and returns the download.
func (m *model) prepare(t *rapid.T) []intake.Submission {
	m.Overwrite = rapid.IntRange(0, 5).Draw(t, "overwrite") == 5
	m.Policy = config.Grading{LatePenalty: 0.5}
	export := canvasHeading + "Never Seen,999,A,\n"
	var download []intake.Submission
	for _, s := range m.students {
		s.hasRow = m.Earlier == nil || rapid.IntRange(0, 4).Draw(t, "left out") < 4
		if s.hasRow {
			export += fmt.Sprintf("Student %s,%s,A,%s\n", s.id, s.id, s.cell)
			s.excused = s.cell == "EX"
		}
		if s.override != (config.Override{}) {
			m.override(s.id, s.override)
		}
		if s.program == "" {
			continue
		}
		submission := work(s.id, "student", s.program)
		submission.Late = s.late
		if s.program == "pdf" {
			submission.Standing = saved.NoSource
		}
		download = append(download, submission)
		s.owed = s.program == "JE" || s.program == "import" || s.program == "pdf"
		if !s.owed {
			s.earned = new(2 * float64(strings.Count(s.program, "A")))
			s.earnedLate = s.late
		}
	}
	m.export(export)
	return download
}

func (m *model) regrade(t *rapid.T) {
	m.t = t
	graded := m.grade(m.prepare(t)...)
	if len(graded) != len(m.students)+1 {
		t.Fatalf("the students are %s", m.marks())
	}
	uploads := rapid.Bool().Draw(t, "upload")
	for _, s := range m.students {
		got := graded[s.id]
		mark := saved.FormatMark(s.mark())
		if saved.FormatMark(got.Mark) != mark {
			t.Fatalf("%s has the mark %q, want %q", s.id, saved.FormatMark(got.Mark), mark)
		}
		entry, written := m.entries[s.id]
		cell := s.cell
		if entry.Blank {
			cell = ""
		} else if written {
			cell = strconv.FormatFloat(entry.Mark, 'f', -1, 64)
		}
		m.checkCell(t, s, cell, got.Unsettled())
		if uploads {
			s.cell = cell
		}
	}
}

// checkCell checks what the upload would leave in a student's cell, and whether they are to settle.
func (m *model) checkCell(t *rapid.T, s *modelStudent, cell string, unsettled bool) {
	mark := saved.FormatMark(s.mark())
	overridden := s.override.Mark != nil
	teachers := s.cell != "" && !s.ours[s.cell]
	want := mark
	wantUnsettled := s.owed && !overridden && !s.excused
	switch {
	case s.excused:
		want = s.cell
	case !s.hasRow:
		want = s.cell
		wantUnsettled = wantUnsettled || mark != "" && mark != cmp.Or(s.leftAlone, s.written)
	case teachers && (mark == "" || mark == s.cell):
		want = s.cell
	case teachers && !overridden && !m.Overwrite:
		want = s.cell
		wantUnsettled = true
	case mark != "":
		s.ours[mark] = true
		s.written = mark
	}
	if s.hasRow && !s.excused {
		s.leftAlone = ""
		if teachers && want == s.cell {
			s.leftAlone = s.cell
		}
	}
	if cell != want || unsettled != wantUnsettled {
		t.Fatalf("%s: the cell %q becomes %q, want %q; to settle: %t, want %t",
			s.id, s.cell, cell, want, unsettled, wantUnsettled)
	}
}

// TestNoMarkIsLostOrInvented takes another seed or more checks from -rapid.seed and -rapid.checks.
func TestNoMarkIsLostOrInvented(t *testing.T) {
	// Undoing an override of work that has left the download takes a long sequence.
	for name, value := range map[string]string{"rapid.seed": "11624", "rapid.steps": "120"} {
		if option := flag.Lookup(name); option.Value.String() == option.DefValue {
			if err := option.Value.Set(value); err != nil {
				t.Fatal(err)
			}
		}
	}
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		m := &model{folder: &folder{dir: dir}}
		for _, id := range []string{"101", "102", "103"} {
			m.students = append(m.students, &modelStudent{id: id, ours: map[string]bool{}})
		}
		t.Repeat(map[string]func(*rapid.T){
			"resubmit":        m.resubmit,
			"remove work":     func(t *rapid.T) { m.anyone(t).program = "" },
			"override":        m.setOverride,
			"remove override": func(t *rapid.T) { m.anyone(t).override = config.Override{} },
			"edit gradebook":  m.editGradebook,
			"change cases":    func(*rapid.T) { m.suite++ },
			"grade":           m.regrade,
			"grade again":     m.regrade,
		})
	})
}
