package intake

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"firejudge/judge/toolchain"
)

// A classReader works out whose each file is.
type classReader struct {
	roster
	unpacker
	languages toolchain.Languages
	headers   map[*node][]*node // of the sources that were given by their paths
}

func newClassReader(o ClassOptions) *classReader {
	return &classReader{roster: newRoster(o.Known), languages: o.Languages, headers: map[*node][]*node{}}
}

// maxTopLevel is how many things at the top of a folder may yet be one project, or a class's sections.
const maxTopLevel = 30

const noOwner = "belongs to no student"

func (s *classReader) isSource(n *node) bool { return !n.folder && len(s.languages.For(n.name)) > 0 }

// isWork says whether a node is a source file, or may hold some.
func (s *classReader) isWork(n *node) bool {
	return n.skipped == "" && (n.container() || s.isSource(n))
}

func (s *classReader) work(nodes []*node) []*node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return !s.isWork(n) })
}

func count(nodes []*node, test func(*node) bool) int {
	total := 0
	for _, n := range nodes {
		if test(n) {
			total++
		}
	}
	return total
}

// enter returns a folder, or a zip as a folder. What cannot be entered is nil,
// and is reported when it is read as a student's.
func (s *classReader) enter(n *node, zips int) (folder *node, deeper int) {
	if n.folder && n.broken == nil {
		return n, zips
	}
	if n.archiveKind() == "" || zips >= MaxNesting {
		return nil, zips
	}
	folder, _ = s.unpack(n, downloadBudget())
	return folder, zips + 1
}

// findStudents finds the students in a folder that is at the given path and within so many zips.
func (s *classReader) findStudents(folder *node, at string, zips int) {
	l := &classFolder{at, folder.children}
	if s.fromLMS(l.nodes) {
		s.assignByLMS(l)
		return
	}
	work := s.work(l.nodes)
	inner, deeper := s.wrapped(folder, work, zips)
	switch {
	case inner != nil:
		for _, n := range l.nodes {
			if !s.isWork(n) {
				s.ignore(l, n, cmp.Or(n.skipped, noOwner))
			}
		}
		for i, n := range inner {
			s.findStudents(n, at+"/"+work[i].name, deeper)
		}
	case s.isProject(folder):
		s.add(&classFolder{path: path.Dir(at)}, folder.name, folder)
	default:
		s.assignByStem(l)
	}
}

// wrapped returns the folders to look in, if work only wraps the class: one
// folder or zip of several students, or one for each section.
func (s *classReader) wrapped(folder *node, work []*node, zips int) (inner []*node, deeper int) {
	if len(work) > maxTopLevel {
		return nil, zips
	}
	holdsClass := false
	for _, n := range work {
		entered, depth := s.enter(n, zips)
		if entered == nil {
			return nil, zips
		}
		if len(work) == 1 {
			holdsClass = strings.EqualFold(entered.name, folder.name) || isClassName(entered.name) ||
				!s.isOneStudent(entered, depth)
		} else {
			students := s.studentsOfSection(entered)
			if students == 0 {
				return nil, zips
			}
			holdsClass = holdsClass || students > 1
		}
		inner = append(inner, entered)
		deeper = max(deeper, depth)
	}
	// One student's own files may have any names, so some section must hold several students.
	if !holdsClass {
		return nil, zips
	}
	return inner, deeper
}

// studentsOfSection returns how many students a folder holds, or 0 if it is not a section's.
func (s *classReader) studentsOfSection(folder *node) int {
	if s.fromLMS(folder.children) {
		system, named := likeliestLMS(folder.children)
		return countStudents(system.read(named, s.book))
	}
	work := s.work(folder.children)
	if len(work) == 1 && work[0].folder {
		if students := s.studentsOfSection(work[0]); students > 1 {
			return students
		}
	}
	known := count(work, func(n *node) bool { return !isNumber(n.stem()) && s.book.hasName(n.stem()) })
	namedByLetter := len(folder.name) == 1 && !isNumber(folder.name) && !slices.ContainsFunc(work, s.isSource)
	isSection := 2*known > len(work) || namedByLetter || isSectionName(folder.name)
	if !isSection || s.book.hasName(folder.name) || s.isProject(folder) {
		return 0
	}
	return len(work)
}

func countStudents(names []lmsName) int {
	seen := map[[2]string]bool{}
	for _, who := range names {
		seen[[2]string{who.id, who.name}] = true
	}
	return len(seen)
}

// fromLMS says whether an LMS named these. People too write lab_3_1001_ann.cpp
// and lab_3_1002_bob.cpp, which Canvas's rule would give to one student.
func (s *classReader) fromLMS(nodes []*node) bool {
	system, named := likeliestLMS(nodes)
	if system == nil || system.distinctive {
		return system != nil
	}
	others := len(s.work(nodes)) - len(s.work(named))
	if len(named) < others {
		return false
	}
	names := system.read(named, s.book)
	if countStudents(names) > 1 || s.book.hasName(names[0].name) {
		return true
	}
	own := &node{folder: true}
	for _, who := range names {
		if s.isWork(who.node) {
			own.children = append(own.children, who.parts()...)
		}
	}
	return len(own.children) < 2 || s.isProject(own)
}

// isOneStudent says whether a folder holds no more than one person's work.
func (s *classReader) isOneStudent(folder *node, zips int) bool {
	work := s.work(folder.children)
	switch {
	case s.fromLMS(folder.children):
		return false
	case len(work) > 1:
		return s.isProject(folder)
	case len(work) == 0:
		return true
	case isProjectPartName(work[0].stem()) || strings.EqualFold(folder.name, work[0].stem()):
		// Such a folder only wraps what is inside, which decides below.
	case s.studentsOfSection(folder) > 0:
		return false
	}
	inner, deeper := s.enter(work[0], zips)
	return inner == nil || inner.name == "src" || s.isOneStudent(inner, deeper)
}

// isProject says whether most of what a folder holds is named as a project's parts are,
// or is built together, or the gradebook knows only the folder's own name. Copies and
// likenesses are no evidence: students copy.
func (s *classReader) isProject(folder *node) bool {
	work := s.work(folder.children)
	if len(work) > maxTopLevel {
		return false
	}
	isStudent := func(n *node) bool { return s.book.hasName(n.stem()) }
	if !isNumber(folder.name) && isStudent(folder) && len(work) > 0 && !slices.ContainsFunc(work, isStudent) {
		return true
	}
	var together map[string]bool
	looseSources := slices.ContainsFunc(work, s.isSource)
	if len(work) > 1 && looseSources {
		together = builtTogether(folder.children, s.languages)
	}
	// A team may call itself "fire" or "brute", so such names say nothing about folders that stand side by side.
	sideBySide := !looseSources && !slices.ContainsFunc(work, func(n *node) bool { return n.name == "src" }) &&
		count(work, func(n *node) bool { return !isSupportFileName(n.stem()) }) > 1
	trustNames := !sideBySide && (len(work) == 1 || !isClassName(folder.name))
	parts := count(work, func(n *node) bool {
		return together[n.name] || trustNames && isProjectPartName(n.stem()) && !isStudent(n)
	})
	return 2*parts > len(work)
}
