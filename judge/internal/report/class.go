package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"firejudge/judge/internal/saved"
)

// class writes a grading: everyone's mark, then what the teacher has to act on.
func (p *page) class(record *saved.Record) {
	g := record.Grading
	results := record.ByName()
	var rows [][]string
	var unsettled []saved.Student
	marked := 0
	excused := 0
	absent := 0
	skipped := 0
	sum := 0.0
	for _, s := range g.Students {
		verdict := ""
		notes := flagsWithPenalty(&s)
		if r := results[s.Result]; r != nil {
			verdict = p.paint(verdictInk(r), r.Verdict.String())
			if r.Diagnosis != nil {
				notes = append(notes, Mistake(r.Diagnosis))
			}
		}
		if s.Standing != saved.Graded {
			notes = append([]string{string(s.Standing)}, notes...)
		}
		const nameWidth = 28
		rows = append(rows, []string{clip(s.Name, nameWidth), cmp.Or(saved.FormatMark(s.Mark), "-"), verdict, clip(strings.Join(notes, "; "), p.Width-nameWidth-len("  100.00  verdict  "))})
		if s.Unsettled() {
			unsettled = append(unsettled, s)
		}
		switch {
		case s.Mark != nil:
			marked = marked + 1
			sum = sum + *s.Mark
		case s.Excused:
			excused++
		case s.Standing == saved.NotSubmitted:
			absent++
		}
		for _, f := range s.Files {
			if f.Skipped != "" {
				skipped++
			}
		}
	}
	p.table([]string{"student", ">mark", "verdict", "remarks"}, rows)
	p.ignored(g.Ignored)
	p.settledRemarks(g.Students)
	if len(unsettled) > 0 {
		p.line("\n" + p.paint(bad, "For you to settle:"))
	}
	for _, s := range unsettled {
		why := remarks(&s)
		if s.Standing != saved.Graded && !strings.HasPrefix(s.Reason, string(s.Standing)) {
			why = append([]string{string(s.Standing)}, why...)
		}
		p.prose("  ", fmt.Sprintf("%s: %s", s.Label(), strings.Join(why, "; ")))
	}
	if len(g.Notes) > 0 {
		p.line("\nBefore you upload:")
	}
	for _, note := range g.Notes {
		p.prose("  ", note)
	}
	text := fmt.Sprintf("%s: %d marked", count(len(g.Students), "student"), marked)
	with := good
	if marked > 0 {
		text += fmt.Sprintf(" (mean %.1f of %s)", sum/float64(marked), saved.FormatMark(&g.MaxMark))
	}
	if excused > 0 {
		text += fmt.Sprintf(", %d excused", excused)
	}
	if absent > 0 {
		text += fmt.Sprintf(", %d absent", absent)
	}
	if len(unsettled) > 0 {
		text = text + fmt.Sprintf(", %d to settle", len(unsettled))
		with = bad
	}
	p.line("\n" + p.paint(with, text))
	if skipped > 0 {
		p.line(p.paint(faint, fmt.Sprintf("%s skipped beside the code; %s lists them", count(skipped, "file"), GradesFile)))
	}
	p.line(p.paint(faint, conditions(record)))
}

func (p *page) ignored(files []saved.FileNote) {
	const most = 10
	if len(files) > 0 {
		p.line("\nFiles that belong to no student:")
	}
	for _, f := range files[:min(most, len(files))] {
		p.prose("  ", f.Name+": "+f.Skipped)
	}
	if len(files) > most {
		p.line(fmt.Sprintf("  … and %d more, listed in %s", len(files)-most, PageFile))
	}
}

// settledRemarks lists what the teacher should know of students who need no decision.
func (p *page) settledRemarks(students []saved.Student) {
	headed := false
	for _, s := range students {
		if len(s.Remarks) == 0 || s.Unsettled() {
			continue
		}
		if !headed {
			p.line("\nFor you to know:")
			headed = true
		}
		p.prose("  ", s.Label()+": "+strings.Join(remarkTexts(&s), "; "))
	}
}

// Regrade lists whose marks changed, and why.
func (s Screen) Regrade(changes []saved.MarkChange) string {
	p := &page{Screen: s}
	p.line("\n" + p.paint(bold, count(len(changes), "mark")+" changed since the last grading"))
	for _, c := range changes {
		p.prose("  ", fmt.Sprintf("%s: %s → %s: %s", c.Student.Label(), cmp.Or(saved.FormatMark(c.Was), "none"), cmp.Or(saved.FormatMark(c.Student.Mark), "none"), c.Why))
	}
	return p.String()
}

// Published says which of a grading's files to open, and which one has the marks.
func Published(dir, marksFile string) string {
	text := "\nOpen " + Printable(filepath.Join(dir, PageFile))
	if marksFile == UploadFile {
		return text + ", and upload " + Printable(filepath.Join(dir, marksFile)) + "\n"
	}
	return text + "; the marks are in " + Printable(filepath.Join(dir, marksFile)) + "\n"
}
