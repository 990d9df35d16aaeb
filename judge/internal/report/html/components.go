package html

import (
	"strings"

	"firejudge/judge"
	"firejudge/judge/internal/report"
	"firejudge/judge/internal/saved"
)

// viewBuilder makes the views of one page's components.
type viewBuilder struct {
	record    *saved.Record
	forAuthor bool // the reader is a student, whose page must read without scripts
	packer    packer
}

type conditionsView struct {
	*judge.Record
	CPUSeconds float64
	ShowSeed   bool
}

func (b *viewBuilder) conditions(cpuMS float64) conditionsView {
	// With the seed, a student could generate the hidden cases.
	return conditionsView{Record: &b.record.Record, CPUSeconds: cpuMS / 1000, ShowSeed: !b.forAuthor}
}

type markView struct {
	*saved.Student
	OutOf *float64
}

func (b *viewBuilder) mark(s *saved.Student) *markView {
	view := &markView{Student: s}
	if g := b.record.Grading; g != nil {
		view.OutOf = &g.MaxMark
	}
	return view
}

// standingView says why there was no program to judge.
type standingView struct{ Title, Meaning, Advice string }

func (b *viewBuilder) standing(s *saved.Student) *standingView {
	view := &standingView{Title: string(s.Standing)}
	switch s.Standing {
	case saved.NotSubmitted:
		view.Meaning = "No work was found for this assignment."
	case saved.NoSource:
		view.Meaning = "None of the files is source code that the judge can build."
	case saved.SeveralPrograms:
		view.Meaning = "The files hold more than one program, and the judge cannot tell which is meant. " +
			"The teacher can choose one."
	case saved.Unreadable:
		view.Meaning = "What was handed in could not be opened."
	}
	if !b.forAuthor { // it is for the teacher, and can name other students
		view.Advice = s.Reason
	}
	return view
}

type filesView struct {
	Files  []saved.FileNote
	Judged bool // the files that were not skipped made a program
}

func filesOf(s *saved.Student) filesView { return filesView{Files: s.Files, Judged: s.Result != ""} }

type resultView struct {
	*judge.Result
	Failed  *failureView
	Example *counterexampleView
	Groups  []groupView
}

type failureView struct {
	Case, Message, Stderr string
	Refusals              []string
}

type groupView struct {
	judge.GroupResult
	Earned float64
}

func (b *viewBuilder) result(r *judge.Result) *resultView {
	view := &resultView{Result: r}
	if r.Counterexample != nil {
		view.Example = b.counterexample(r.Counterexample)
	}
	// The cases of a run that the judge spoilt would read as the program's failures.
	if !r.Verdict.Earned() {
		return view
	}
	if c := r.Failure(); c != nil {
		view.Failed = &failureView{Case: c.Name, Message: c.Message, Refusals: report.Refusals(r)}
		if r.Counterexample == nil {
			view.Failed.Stderr = c.Stderr
		}
	}
	for _, g := range b.record.Suite.GroupResults(r) {
		group := groupView{GroupResult: g}
		if g.Verdict == judge.Accepted {
			group.Earned = g.Points
		}
		view.Groups = append(view.Groups, group)
	}
	return view
}

// sourceView is a solution's files, and what a dispute needs to know of their build.
type sourceView struct {
	Files                       []judge.SourceRecord
	Open                        bool
	Compiler, Standard, Command string
}

func (b *viewBuilder) source(r *judge.Result) sourceView {
	view := sourceView{Files: r.Sources, Open: len(r.Sources) == 1 && !b.forAuthor}
	if r.Build != nil {
		view.Compiler = r.Build.Compiler
		view.Standard = r.Build.Standard
		if !b.forAuthor { // a command names folders of the teacher's machine
			view.Command = strings.Join(r.Build.Command, " ")
		}
	}
	return view
}
