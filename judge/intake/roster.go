package intake

import (
	"path"
	"slices"

	"firejudge/judge"
)

// A student is someone's files, not yet read.
type student struct {
	id, name string
	fullID   string // serves if another student has the same id
	byLMS    bool
	handIns  []*handIn
}

// A handIn is what one download holds for a student.
type handIn struct {
	from  *level
	parts []*node
	late  bool
}

// A level is a folder whose files and folders belong to different students.
type level struct {
	path  string // for the teacher
	nodes []*node
}

// A roster collects the students of a class.
type roster struct {
	students []*student
	byLMS    map[[2]string]*student
	ignored  []judge.FileNote
}

func (r *roster) ignore(l *level, n *node, why string) {
	r.ignored = append(r.ignored, judge.FileNote{Name: l.path + "/" + n.label(), Skipped: why})
}

// add starts a student who is known only by the name of a file or folder.
func (r *roster) add(l *level, stem string, parts ...*node) *handIn {
	h := &handIn{from: l, parts: parts}
	r.students = append(r.students, &student{id: stem, name: stem, fullID: path.Join(path.Base(l.path), stem), handIns: []*handIn{h}})
	return h
}

// addNamed gives a file or folder to the student whom the LMS named. Both name
// and number must agree, in case the number only looks like an LMS's.
func (r *roster) addNamed(l *level, who lmsName, n *node) {
	key := [2]string{who.id, who.name}
	s := r.byLMS[key]
	if s == nil {
		s = &student{id: who.id, name: who.name, fullID: who.name + "_" + who.id, byLMS: true}
		r.byLMS[key], r.students = s, append(r.students, s)
	}
	if !slices.ContainsFunc(s.handIns, func(h *handIn) bool { return h.from == l }) {
		s.handIns = append(s.handIns, &handIn{from: l})
	}
	h := s.handIns[len(s.handIns)-1]
	h.parts, h.late = append(h.parts, who.parts(n)...), h.late || who.late
}

// separate makes IDs unique. Of those who share one nobody keeps it, so that no
// mark goes to the wrong row, unless an LMS gave it to just one of them.
func (r *roster) separate() {
	all, byLMS, taken := map[string]int{}, map[string]int{}, takenNames{}
	for _, s := range r.students {
		if all[s.id]++; s.byLMS {
			byLMS[s.id]++
		}
	}
	var sharing []*student
	for _, s := range r.students {
		if all[s.id] == 1 || s.byLMS && byLMS[s.id] == 1 {
			taken[s.id] = 1
		} else {
			sharing = append(sharing, s)
		}
	}
	for _, s := range sharing {
		if s.id = taken.claim(s.fullID, ""); !s.byLMS {
			s.name = s.id
		}
	}
}
