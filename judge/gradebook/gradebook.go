// Package gradebook reads a Canvas gradebook export, a Moodle grading worksheet
// or a plain roster, and fills in one column of it.
//
// The teacher uploads the result, so the file is never written afresh: new
// cells are spliced into its own bytes, and everything else stays as it was.
package gradebook

import (
	"fmt"
	"io"
	"os"
)

// maxSize is the largest file that Read accepts, in bytes. A Canvas export of
// 5,000 students and 200 assignments takes about 6 MiB.
const maxSize = 16 << 20

// A Row is one student.
type Row struct {
	ID      string // unique and never empty
	Name    string // the ID where the file gives no name, as in anonymous marking
	Excused bool   // takes no mark, so Fill leaves the row alone
	Reason  string // why, if Excused: "excused" or "not assigned in Canvas"

	Section string   // as the file gives it; Canvas lists several in one cell
	Cell    string   // the chosen column's text as exported; "" if it holds nothing
	Mark    *float64 // Cell as a number, or nil if it is not one
	Remarks []string // sentences for the teacher

	// Only Moodle's worksheet says these.
	Late        bool
	LateUnknown bool // the status was not understood
	Draft       bool // uploaded, but never submitted
	Locked      bool // the grade cannot be changed, so Fill leaves the row alone
}

// A Book is a gradebook and the column chosen in it.
type Book struct {
	Max    float64 // 0 if the file does not say
	Column string  // the heading found
	Rows   []Row
	LMS    string   // such as "Canvas"; "" for a plain roster
	Notes  []string // what the teacher must know before uploading

	sheet    *sheet
	students []student // Rows, and Canvas's Test Student
	index    index
	mark     int  // the chosen column; just past the last if Fill has to add it
	comment  int  // Moodle's feedback column, or absent
	decimal  byte // the file's decimal mark
}

// Read opens the gradebook at path and chooses the column to fill: by its exact
// title, else by its title in any case, else by a part that only one title has.
// The column may be "" where there is only one sensible choice.
func Read(path, column string) (*Book, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxSize+1))
	if err != nil {
		return nil, err
	}
	return parse(path, data, column)
}

func parse(path string, data []byte, column string) (*Book, error) {
	s, err := newSheet(path, data)
	if err != nil {
		return nil, err
	}
	b := &Book{sheet: s, comment: absent}
	switch {
	case s.has(canChange), s.has(gradeModified), s.has(identifier) && s.has(maxGrade, scale):
		b.LMS = "Moodle"
		err = b.readMoodle(column)
	case s.isCanvas():
		b.LMS = "Canvas"
		err = b.readCanvas(column)
	default:
		err = b.readRoster(column)
	}
	if err != nil {
		return nil, err
	}
	if len(b.students) == 0 {
		return nil, s.errorf(s.header, "no students under the headings; export the gradebook again, with no filter on")
	}
	for _, st := range b.students {
		if !st.preview {
			b.Rows = append(b.Rows, st.Row)
		}
	}
	return b, b.buildIndex()
}

// errorf reports a fault at the line where r starts.
func (s *sheet) errorf(r record, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", s.path, r.line, fmt.Sprintf(format, args...))
}

// SetMax settles what the marks are out of. given is the teacher's --max-mark, or 0.
func (b *Book) SetMax(given float64) error {
	switch {
	case given != 0 && b.Max != 0 && given != b.Max:
		return fmt.Errorf("%s: %q is out of %g, but --max-mark is %g", b.sheet.path, b.Column, b.Max, given)
	case given != 0:
		b.Max = given
	case b.Max == 0 && b.LMS != "":
		return fmt.Errorf("%s: %q has no maximum; give --max-mark", b.sheet.path, b.Column)
	}
	return nil
}
