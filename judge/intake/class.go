package intake

import (
	"path/filepath"
	"strings"

	"firejudge/judge"
	"firejudge/judge/toolchain"
)

// Submission is what one student or team handed in.
type Submission struct {
	ID       string // the LMS's number, or else the folder's or file's stem; unique in the class
	Name     string
	Late     bool
	Files    []judge.FileNote // every file handed in
	Source   toolchain.Source // if Standing is judge.Graded
	Standing judge.Standing
	Reason   string // for a teacher: what is wrong and what to do
}

// Class is everything in a download.
type Class struct {
	Submissions []Submission     // in order of name, then ID
	Ignored     []judge.FileNote // files that are no student's
}

// ClassOptions says how to read submissions.
type ClassOptions struct {
	Languages toolchain.Languages
	Choose    func(id, name string) string // the main file that the teacher picked, or ""; may be nil
	Skip      []string                     // paths on disk that are no one's submission
}

// ReadClass reads the submissions in folders, zips and source files.
func ReadClass(paths []string, o ClassOptions) (*Class, error) {
	class := new(Class)
	for _, p := range paths {
		solutions, err := Sources(p, o.Languages)
		if err != nil {
			return nil, err
		}
		for _, s := range solutions {
			id := strings.TrimSuffix(filepath.Base(s.Name), filepath.Ext(s.Name))
			class.Submissions = append(class.Submissions, Submission{ID: id, Name: id, Files: []judge.FileNote{{Name: s.Name}}, Source: s.Source, Standing: judge.Graded})
		}
	}
	return class, nil
}

// ReadSubmission reads everything at path as one student's.
func ReadSubmission(path string, o ClassOptions) (Submission, error) {
	class, err := ReadClass([]string{path}, o)
	if err != nil || len(class.Submissions) == 0 {
		return Submission{Standing: judge.NoSource}, err
	}
	return class.Submissions[0], nil
}
