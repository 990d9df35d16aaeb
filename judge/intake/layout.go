package intake

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"firejudge/judge/toolchain"
)

// A sorter works out whose each file is.
type sorter struct {
	roster
	unpacker
	languages toolchain.Languages
	headers   map[*node][]*node // of the sources that were given by their paths
}

func newSorter(languages toolchain.Languages) *sorter {
	return &sorter{roster: roster{byLMS: map[[2]string]*student{}}, languages: languages, headers: map[*node][]*node{}}
}

// few is how many things at the top of a folder may yet be one project, or a class's sections.
const few = 30

const nobodys = "belongs to no student"

func (s *sorter) isSource(n *node) bool { return !n.folder && len(s.languages.For(n.name)) > 0 }

// work returns the nodes that are, or may hold, source files.
func (s *sorter) work(nodes []*node) []*node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.skipped != "" || !n.container() && !s.isSource(n) })
}

// enter returns a folder, or a zip as a folder. What cannot be entered is nil,
// and is reported when it is read as a student's.
func (s *sorter) enter(n *node, zips int) (folder *node, deeper int) {
	if n.folder && n.broken == nil {
		return n, zips
	}
	if n.archiveKind() == "" || zips >= MaxNesting {
		return nil, zips
	}
	folder, _ = s.unpack(n, downloadBudget())
	return folder, zips + 1
}

// sort finds the students in a folder that is at the given path and within so many zips.
func (s *sorter) sort(folder *node, at string, zips int) {
	l, work := &level{at, folder.children}, s.work(folder.children)
	if s.fromLMS(l.nodes) {
		s.sortNamed(l)
		return
	}
	inner, deeper := s.wrapped(folder, work, zips)
	switch {
	case inner != nil:
		for _, n := range l.nodes {
			if !slices.Contains(work, n) {
				s.ignore(l, n, cmp.Or(n.skipped, nobodys))
			}
		}
		for i, n := range inner {
			s.sort(n, at+"/"+work[i].name, deeper)
		}
	case s.isProject(folder.children):
		s.add(&level{path: path.Dir(at)}, folder.name, folder)
	default:
		s.sortPlain(l)
	}
}

// wrapped returns the folders to look in, if work only wraps the class: one
// folder or zip of several students, or an LMS's download for each section.
func (s *sorter) wrapped(folder *node, work []*node, zips int) (inner []*node, deeper int) {
	if len(work) > few {
		return nil, zips
	}
	for _, n := range work {
		entered, depth := s.enter(n, zips)
		if entered == nil {
			return nil, zips
		}
		if len(work) == 1 {
			forAll := strings.EqualFold(entered.name, folder.name) || namesClass(entered.name)
			if !forAll && s.isOneStudent(entered, depth) {
				return nil, zips
			}
		} else if !s.isSection(entered) {
			return nil, zips
		}
		inner, deeper = append(inner, entered), max(deeper, depth)
	}
	return inner, deeper
}

// isSection asks for several students, since one student's own files may have any names.
func (s *sorter) isSection(folder *node) bool {
	if s.fromLMS(folder.children) {
		ids, _, _ := countNamed(folder.children)
		return ids > 1
	}
	work := s.work(folder.children)
	return len(work) == 1 && work[0].folder && s.isSection(work[0])
}

func countNamed(nodes []*node) (ids, named int, certain bool) {
	seen, parse := map[string]bool{}, parserFor(nodes)
	for _, n := range nodes {
		if who, ok := parse(n.name); ok && n.skipped == "" {
			seen[who.id+"_"+who.name], named, certain = true, named+1, certain || who.certain
		}
	}
	return len(seen), named, certain
}

// fromLMS says whether an LMS named these. People too write lab_3_1001_ann.cpp
// and lab_3_1002_bob.cpp, which Canvas's rule would give to one student.
func (s *sorter) fromLMS(nodes []*node) bool {
	ids, named, certain := countNamed(nodes)
	if certain || named == 0 {
		return certain
	}
	var own []*node
	others := 0
	for _, n := range s.work(nodes) {
		if who, ok := parseCanvas(n.name); ok {
			own = append(own, who.parts(n)...)
		} else {
			others++
		}
	}
	return named >= others && (ids > 1 || len(own) < 2 || s.isProject(own))
}

// isOneStudent says whether a folder holds no more than one person's work.
func (s *sorter) isOneStudent(folder *node, zips int) bool {
	work := s.work(folder.children)
	switch {
	case s.fromLMS(folder.children):
		return false
	case len(work) > 1:
		return s.isProject(folder.children)
	case len(work) == 0:
		return true
	}
	inner, deeper := s.enter(work[0], zips)
	return inner == nil || inner.name == "src" || s.isOneStudent(inner, deeper)
}

// isProject says whether most of these are named as a project's parts are, or
// are built together. Copies and likenesses are no evidence: students copy.
func (s *sorter) isProject(nodes []*node) bool {
	work := s.work(nodes)
	if len(work) > few {
		return false
	}
	parts := map[string]bool{}
	if len(work) > 1 && slices.ContainsFunc(work, s.isSource) {
		parts = builtTogether(nodes, s.languages)
	}
	people := slices.DeleteFunc(slices.Clone(work), func(n *node) bool { return parts[n.name] || namesPart(n.stem()) })
	return 2*len(people) < len(work)
}
