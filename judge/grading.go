package judge

import (
	"cmp"
	"strconv"
	"strings"
)

// Grading is the part of a Record that turns results into marks.
type Grading struct {
	MaxMark         float64    `json:"max_mark"`
	Column          string     `json:"column,omitempty"` // the gradebook's, if there is one
	Counterexamples bool       `json:"counterexamples"`  // students are shown theirs
	Students        []Student  `json:"students"`
	Ignored         []FileNote `json:"ignored,omitempty"` // files that belong to no student
}

// Standing says whether a student's work was judged, and if not, why.
type Standing string

// The standings.
const (
	Graded          Standing = "graded"
	NotSubmitted    Standing = "nothing submitted"
	NoSource        Standing = "no source"
	SeveralPrograms Standing = "several programs"
	Unreadable      Standing = "unreadable"
	NotJudged       Standing = "judge error"
)

// Student is one student or team.
type Student struct {
	ID       string     `json:"id"` // the LMS's number, or else the name; unique
	Name     string     `json:"name"`
	Standing Standing   `json:"standing"`
	Reason   string     `json:"reason,omitempty"` // more about a standing other than Graded
	Result   string     `json:"result,omitempty"` // the Name of the Result, if there was a program to judge
	Files    []FileNote `json:"files,omitempty"`  // everything that was handed in
	Page     string     `json:"page,omitempty"`   // the feedback page, from the output folder

	Late           bool `json:"late,omitempty"`
	Excused        bool `json:"excused,omitempty"`
	NotInGradebook bool `json:"not_in_gradebook,omitempty"`

	Share      float64  `json:"share"`                // of the points, from 0 to 1
	Penalty    float64  `json:"penalty,omitempty"`    // the part of that lost for lateness, from 0 to 1
	Mark       *float64 `json:"mark"`                 // out of MaxMark, and rounded; nil for none
	Overridden bool     `json:"overridden,omitempty"` // the mark is the teacher's
	Kept       bool     `json:"kept,omitempty"`       // the mark is an earlier run's, since this one gave none
	Note       string   `json:"note,omitempty"`       // from the teacher, for the student
}

// FileNote accounts for one file.
type FileNote struct {
	Name    string `json:"name"`
	Skipped string `json:"skipped,omitempty"` // why it is not part of the program
}

// SetGrading makes the record one of these students, with their results in their order.
func (r *Record) SetGrading(g *Grading, results map[string]*Result) {
	r.Grading, r.Results = g, make([]Result, 0, len(results))
	for _, s := range g.Students {
		if result := results[s.Result]; result != nil {
			r.Results = append(r.Results, *result)
		}
	}
}

// Compare orders students by name.
func (s *Student) Compare(other *Student) int {
	return cmp.Or(cmp.Compare(strings.ToLower(s.Name), strings.ToLower(other.Name)), cmp.Compare(s.ID, other.ID))
}

// Unsettled reports whether the student is still owed a mark, or has one that
// cannot reach the gradebook. A mark that is only kept no longer counts as that:
// taking its work out of the download is how the teacher settles it.
func (s *Student) Unsettled() bool {
	return s.NotInGradebook && !s.Kept || !s.Excused && !s.Overridden && s.Standing != Graded && s.Standing != NotSubmitted
}

// FormatMark writes a mark as every report shows it, and none as nothing.
func FormatMark(mark *float64) string {
	if mark == nil {
		return ""
	}
	return strconv.FormatFloat(*mark, 'f', -1, 64)
}

// MarkChange is a mark that a regrade changed.
type MarkChange struct {
	Student Student
	Was     *float64
	Why     string
}
