package marks

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"firejudge/judge"
	"firejudge/judge/internal/config"
	"firejudge/judge/internal/grading/gradebook"
	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/saved"
	"firejudge/judge/toolchain"
)

// The tests' suite has a group of one case and one point for each letter of a program.
const points = 4

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// folder grades as the workflow does, but reads verdicts from the programs' text.
type folder struct {
	t     failer
	dir   string
	suite int // a change of it is a change of the cases
	Course
	entries map[string]gradebook.Entry
}

func newFolder(t testing.TB) *folder { return &folder{t: t, dir: t.TempDir()} }

func (f *folder) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatalf("%v", err)
	}
}

func (f *folder) export(csv string) {
	file := filepath.Join(f.dir, "export.csv")
	f.check(os.WriteFile(file, []byte(csv), 0o600))
	book, err := gradebook.Read(file, "")
	f.check(err)
	f.check(book.SetMax(0))
	f.Book = book
}

func (f *folder) override(who string, o config.Override) {
	o.Located = config.Located{Value: who, Where: "config.yaml:1"}
	f.Policy.Overrides = append(f.Policy.Overrides, o)
}

// work returns a submission. Its program starts with a letter for each case:
// A is accepted, W wrong and P in the wrong layout. Or it starts with "CE", "JE" or "import".
func work(id, name, program string) intake.Submission {
	return intake.Submission{
		ID:       id,
		Name:     name,
		Standing: saved.Graded,
		Files:    []saved.FileNote{{Name: "fire.c"}},
		Source:   toolchain.Source{Files: []toolchain.File{{Name: "fire.c", Data: []byte(program)}}},
	}
}

func inFolder(section, name, program string) intake.Submission {
	s := work(name, name, program)
	s.Section = section
	return s
}

func resultOf(s judge.Solution) judge.Result {
	program := string(s.Source.Files[0].Data)
	r := judge.Result{Name: s.Name, Verdict: judge.Accepted, Build: &toolchain.Report{}}
	for _, spare := range s.Source.Files[1:] {
		r.Build.Unused = append(r.Build.Unused, spare.Name)
	}
	switch {
	case strings.HasPrefix(program, "JE"):
		r.Verdict = judge.JudgeError
	case strings.HasPrefix(program, "CE"):
		r.Verdict = judge.CompileError
		r.Build.Messages = program[len("CE"):]
	case strings.HasPrefix(program, "import"):
		r.Verdict = judge.RuntimeError
		r.Build.Lacks = "numpy"
	default:
		verdicts := map[rune]judge.Verdict{'A': judge.Accepted, 'W': judge.WrongAnswer, 'P': judge.PresentationError}
		for i, letter := range program[:points] {
			finding := judge.Finding{Verdict: verdicts[letter]}
			r.Cases = append(r.Cases, judge.CaseResult{Name: fmt.Sprint(i), Finding: finding})
			r.Verdict = max(r.Verdict, verdicts[letter])
		}
	}
	return r
}

func (f *folder) award(shard *saved.Shard, submissions []intake.Submission) *saved.Record {
	f.t.Helper()
	record := &saved.Record{
		Record: judge.Record{
			Suite: judge.SuiteRecord{Hash: fmt.Sprint(f.suite)},
		},
		Shard: shard,
	}
	for i := range points {
		name := fmt.Sprint(i)
		record.Suite.Groups = append(record.Suite.Groups, judge.Group{Name: name, Points: 1})
		record.Suite.Cases = append(record.Suite.Cases, judge.Case{Name: name, Group: name})
	}
	roster, err := f.Roster(submissions)
	f.check(err)
	roster, _ = f.Split(roster, shard)
	for _, e := range roster {
		for _, solution := range e.Solutions() {
			record.Results = append(record.Results, resultOf(solution))
		}
	}
	f.check(f.Award(record, roster, points))
	return record
}

// grade returns the students as they are saved, by id.
func (f *folder) grade(submissions ...intake.Submission) map[string]*saved.Student {
	f.t.Helper()
	record := f.award(nil, submissions)
	f.check(f.CheckKeeps(record))
	f.entries = f.PrepareUpload(record)
	f.Changes(record)
	text, err := json.Marshal(record)
	f.check(err)
	f.Earlier = new(saved.Record)
	f.check(json.Unmarshal(text, f.Earlier))
	students := map[string]*saved.Student{}
	for _, s := range f.Earlier.Grading.Students {
		students[s.ID] = &s
	}
	return students
}

// marks lists the last grading's as "id=mark", with "!" after those that are to settle.
func (f *folder) marks() string {
	var all []string
	for _, s := range f.Earlier.Grading.Students {
		text := s.ID + "=" + saved.FormatMark(s.Mark)
		if s.Unsettled() {
			text += "!"
		}
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

func (f *folder) wantMarks(want string) {
	f.t.Helper()
	if got := f.marks(); got != want {
		f.t.Fatalf("the marks are %q, want %q", got, want)
	}
}

// wantRemark requires a remark that holds the text, or none at all for "".
func (f *folder) wantRemark(s *saved.Student, text string) {
	f.t.Helper()
	if text == "" && len(s.Remarks) > 0 || !strings.Contains(fmt.Sprint(s.Remarks), text) {
		f.t.Fatalf("%s has the remarks %v, want %q", s.ID, s.Remarks, text)
	}
}

const canvasHeading = "Student,ID,Section,Fire (77)\n    Points Possible,,,8\n"
