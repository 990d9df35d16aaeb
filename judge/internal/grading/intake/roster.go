package intake

import (
	"cmp"
	"path"
	"slices"

	"firejudge/judge/internal/saved"
)

// A student is someone's files, not yet read.
type student struct {
	id, name string
	fullID   string // serves if another student has the same id
	byLMS    bool
	system   *lms // if byLMS
	handIns  []*handIn
	section  string
	group    bool
	doubt    string
	remarks  []string
}

// A handIn is what one download holds of one attempt by a student.
type handIn struct {
	from    *classFolder
	parts   []*node
	late    bool
	attempt attempt
}

// A classFolder is a folder whose files and folders belong to different students.
type classFolder struct {
	path  string // for the teacher
	nodes []*node
}

// A roster collects the students of a class.
type roster struct {
	book     gradebook
	students []*student
	byLMS    map[studentKey]*student
	handIns  map[handInKey]*handIn
	ignored  []saved.FileNote
}

type studentKey struct {
	system   *lms
	id, name string
}

type handInKey struct {
	student *student
	from    *classFolder
	attempt attempt
}

func newRoster(book gradebook) roster {
	return roster{book: book, byLMS: map[studentKey]*student{}, handIns: map[handInKey]*handIn{}}
}

func (r *roster) ignore(l *classFolder, n *node, why string) {
	r.ignored = append(r.ignored, saved.FileNote{Name: l.path + "/" + n.label(), Skipped: why})
}

// add starts a student who is known only by the name of a file or folder.
func (r *roster) add(l *classFolder, stem string, parts ...*node) *handIn {
	h := &handIn{from: l, parts: parts}
	s := &student{id: stem, name: stem, section: sectionOf(l.path), handIns: []*handIn{h}}
	s.fullID = path.Join(cmp.Or(s.section, path.Base(l.path)), stem)
	if resemblesLMS(stem) && !r.book.hasName(stem) {
		s.doubt = "this name looks like an LMS's, but is in no form that is understood; rename it for its student"
	}
	r.students = append(r.students, s)
	return h
}

// addNamed gives a file or folder to the student whom the LMS named.
func (r *roster) addNamed(l *classFolder, system *lms, who lmsName) {
	key := studentKey{system: system, id: who.id}
	if who.attempt.written == "" {
		// Canvas's number may only look like one, and Moodle numbers groups and students apart.
		key.name = who.name
	}
	s := r.byLMS[key]
	if s == nil {
		s = &student{id: who.id, name: who.name, fullID: who.name + "_" + who.id, byLMS: true, system: system}
		r.byLMS[key] = s
		r.students = append(r.students, s)
	}
	s.group = s.group || who.group
	s.doubt = cmp.Or(s.doubt, who.doubt)
	if who.remark != "" && !slices.Contains(s.remarks, who.remark) {
		s.remarks = append(s.remarks, who.remark)
	}
	h := r.handInOf(handInKey{s, l, who.attempt})
	h.parts = append(h.parts, who.parts()...)
	h.late = h.late || who.late
}

func (r *roster) handInOf(key handInKey) *handIn {
	if r.handIns[key] == nil {
		r.handIns[key] = &handIn{from: key.from, attempt: key.attempt}
		key.student.handIns = append(key.student.handIns, r.handIns[key])
	}
	return r.handIns[key]
}

// separate makes IDs unique. Of those who share one nobody keeps it, so that no
// mark goes to the wrong row, unless an LMS gave it to just one of them.
func (r *roster) separate() {
	all := map[string]int{}
	byLMS := map[string]int{}
	for _, s := range r.students {
		all[s.id]++
		if s.byLMS {
			byLMS[s.id]++
		}
	}
	taken := takenNames{}
	var sharing []*student
	for _, s := range r.students {
		if all[s.id] == 1 || s.byLMS && byLMS[s.id] == 1 {
			taken[s.id] = 1
		} else {
			sharing = append(sharing, s)
		}
	}
	for _, s := range sharing {
		s.id = taken.claim(s.fullID, "")
		// A gradebook that has sections can still find a student by the name alone.
		if !s.byLMS && (r.book == nil || s.section == "") {
			s.name = s.id
		}
	}
}
