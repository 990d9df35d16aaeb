package intake

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"firejudge/judge/internal/saved"
	"firejudge/judge/toolchain"
)

// Submission is what one student or team handed in.
type Submission struct {
	ID       string // the LMS's number, or else the folder's or file's stem; unique in the class
	Name     string
	Late     bool
	Files    []saved.FileNote // every file handed in
	Source   toolchain.Source // if Standing is saved.Graded
	Standing saved.Standing
	Reason   string // for a teacher: what is wrong and what to do

	Remarks []string     // sentences for the teacher
	Attempt string       // when it was handed in, if the LMS says
	Earlier []Submission // the attempts before this one, newest first; only with ClassOptions.AllAttempts
	// Section is the name of the folder or download that held a student who has no ID from an LMS.
	// The same ID in another section may be another person.
	Section string
	Group   bool   // the name is certainly or probably a group's, whose other members may be unmarked
	Doubt   string // why it is not certain whose work this is; no mark may be given until that is settled
}

// Class is everything in a download.
type Class struct {
	Submissions []Submission     // in order of name, then ID
	Ignored     []saved.FileNote // files that are no student's
}

// ClassOptions says how to read submissions.
type ClassOptions struct {
	Languages toolchain.Languages
	// Choose may be nil. It returns the main file that the teacher picked, or "",
	// and the key of the overrides under which to pick one.
	Choose func(id, name string) (file, key string)
	Skip   []string // paths on disk that are no one's submission
	// Known may be nil. It says whether the gradebook has a student, and decides between readings of a name.
	Known func(id, name string) bool
	// NameOf may be nil. It returns the name that the gradebook has for an id, or "".
	NameOf      func(id string) string
	AllAttempts bool // read Submission.Earlier too
}

// ReadClass reads the submissions in folders, zips and source files. An error
// is the teacher's to mend; what is wrong with one student's work is in its Standing.
func ReadClass(paths []string, o ClassOptions) (*Class, error) {
	s := newClassReader(o)
	defer s.close()
	if err := s.readPaths(paths, newDisk(o.Skip)); err != nil {
		return nil, err
	}
	if len(s.students) == 0 {
		return nil, fmt.Errorf("no submissions in %s; give an LMS's download, or a folder with a file, zip or folder "+
			"for each student", strings.Join(paths, ", "))
	}
	s.nameByLogin()
	s.separate()
	class := &Class{Ignored: s.ignored}
	for _, student := range s.students {
		class.Submissions = append(class.Submissions, student.submission(o))
	}
	slices.SortFunc(class.Submissions, func(a, b Submission) int {
		byName := strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
		return cmp.Or(byName, strings.Compare(a.ID, b.ID))
	})
	return class, nil
}

// ReadSubmission reads everything at path as one student's.
func ReadSubmission(path string, o ClassOptions) (Submission, error) {
	n, err := newDisk(o.Skip).root(path)
	if err != nil {
		return Submission{}, err
	}
	s := student{id: n.stem(), name: n.stem(), handIns: []*handIn{{parts: []*node{n}}}}
	return s.read(o), nil
}

// readPaths takes the paths that are each one student's as a flat folder, and the others as classes.
func (s *classReader) readPaths(paths []string, d *diskLister) error {
	var loose []*classFolder
	byDir := map[string]*classFolder{}
	seen := map[string]bool{}
	for _, given := range paths {
		target := resolved(given)
		if seen[target] || len(paths) > 1 && slices.Contains(d.skip, target) {
			continue
		}
		seen[target] = true
		n, err := d.root(given)
		if err != nil {
			return err
		}
		_, named := parseLMS(n.name)
		if n.container() && (!named || len(paths) == 1) {
			isClass, err := s.readDownload(n, given, len(paths) == 1 && !named)
			if err != nil {
				return err
			}
			if isClass {
				continue
			}
		}
		dir := filepath.Dir(filepath.Clean(given))
		if byDir[dir] == nil {
			byDir[dir] = &classFolder{path: printableName(filepath.ToSlash(dir))}
			loose = append(loose, byDir[dir])
		}
		byDir[dir].nodes = append(byDir[dir].nodes, n)
		s.headers[n] = s.headersBeside(n, dir)
	}
	for _, l := range loose {
		if s.fromLMS(l.nodes) {
			s.assignByLMS(l)
		} else {
			s.assignByStem(l)
		}
	}
	return nil
}

// readDownload reads a folder or zip, unless it is one student's and not alone.
func (s *classReader) readDownload(n *node, given string, alone bool) (isClass bool, err error) {
	var peek unpacker // of a thousand students' zips, none stays open
	defer peek.close()
	folder := n
	if !n.folder {
		folder, err = peek.unpack(n, downloadBudget())
		if err != nil {
			const advice = "download it again, or unpack it and give the folder"
			return false, fmt.Errorf("cannot read %s: %w; %s", given, err, advice)
		}
	}
	if !alone && !isClassName(folder.name) && s.isOneStudent(folder, 0) {
		return false, nil
	}
	s.opened = append(s.opened, peek.opened...)
	peek.opened = nil
	at := filepath.Clean(given)
	if at == "." {
		at = resolved(at) // its name may be a section's
	}
	s.findStudents(folder, printableName(filepath.ToSlash(at)), 0)
	return true, nil
}

// headersBeside returns the headers that a source given by its path includes from dir.
func (s *classReader) headersBeside(n *node, dir string) []*node {
	if !s.isSource(n) {
		return nil
	}
	var headers []*node
	for _, f := range headersIn(dir, n.asFile()) {
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(f.Data)), nil }
		headers = append(headers, &node{name: f.Name, size: int64(len(f.Data)), open: open})
	}
	return headers
}
