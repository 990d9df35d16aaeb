package intake

import (
	"cmp"
	"slices"
	"strings"

	"firejudge/judge/toolchain"
)

// assignByLMS finds the students in an LMS's download.
func (s *classReader) assignByLMS(l *classFolder) {
	system, named := likeliestLMS(l.nodes)
	assigned := map[*node]bool{}
	for i, who := range system.read(named, s.book) {
		s.addNamed(l, system, who)
		assigned[named[i]] = true
	}
	added := &classFolder{path: l.path}
	for _, n := range l.nodes {
		switch {
		case assigned[n]:
		case system == brightspace && n.name == "index.html":
			s.ignore(l, n, "Brightspace's list of the attempts")
		case n.container() || s.isSource(n) || resemblesLMS(n.name):
			added.nodes = append(added.nodes, n)
		default:
			s.ignore(l, n, cmp.Or(n.skipped, noOwner))
		}
	}
	before := len(s.students)
	s.assignByStem(added)
	// The teacher may have added a student's work, or something else. Only a gradebook can tell.
	for _, other := range s.students[before:] {
		if s.book == nil && other.doubt == "" {
			other.doubt = "it is in a " + system.title + " download, but is not named as the rest are; " +
				"move it out and, if it is a student's work, give its path as well"
		}
	}
}

// assignByStem gives each stem to a student: ann.cpp, ann.pdf, ann.zip and ann/ are all Ann's.
func (s *classReader) assignByStem(l *classFolder) {
	exact := map[string]*handIn{}
	folded := map[string]*handIn{}
	give := func(h *handIn, n *node) {
		if h == nil {
			h = s.add(l, n.stem())
			exact[n.stem()] = h
			folded[strings.ToLower(n.stem())] = h
		}
		h.parts = append(h.parts, n)
	}
	work := s.work(l.nodes)
	for _, n := range work {
		give(exact[n.stem()], n)
	}
	shared := s.shareHeaders(l, work, exact)
	for _, n := range l.nodes {
		owner := cmp.Or(exact[n.stem()], folded[strings.ToLower(n.stem())], folded[reportAuthor(n.stem())])
		switch {
		case n.skipped != "":
			s.ignore(l, n, n.skipped)
		case n.container() || s.isSource(n) || owner == nil && shared[n]:
		case owner == nil && isHandoutName(n.name):
			s.ignore(l, n, noOwner)
		case owner == nil || !slices.Contains(owner.parts, n):
			give(owner, n)
		}
	}
}

// reportAuthor returns "ann" for "Ann_report", but nothing for "ann_lee", who is someone else.
func reportAuthor(stem string) string {
	i := strings.LastIndexAny(stem, "_-. ")
	if i < 0 || !oneOf(stem[i+1:], "report writeup readme notes essay screenshot") {
		return ""
	}
	return strings.ToLower(strings.TrimRight(stem[:i], "_-. "))
}

// shareHeaders gives each loose source the loose headers that it includes, and returns those.
func (s *classReader) shareHeaders(l *classFolder, work []*node, owners map[string]*handIn) map[*node]bool {
	headers := map[string]*node{}
	shared := map[*node]bool{}
	for _, n := range l.nodes {
		if isHeader(n.name) && !n.folder && n.skipped == "" {
			headers[strings.ToLower(n.name)] = n
		}
	}
	find := func(name string) (toolchain.File, bool) {
		if header := headers[strings.ToLower(name)]; header != nil {
			return header.asFile(), true
		}
		return toolchain.File{}, false
	}
	for _, source := range work {
		h := owners[source.stem()]
		for _, header := range s.headers[source] {
			if headers[strings.ToLower(header.name)] == nil {
				h.parts = append(h.parts, header)
			}
		}
		if len(headers) == 0 || !s.isSource(source) {
			continue
		}
		for _, f := range headersOf(source.asFile(), find) {
			if header := headers[strings.ToLower(f.Name)]; !slices.Contains(h.parts, header) {
				h.parts = append(h.parts, header)
				shared[header] = true
			}
		}
	}
	return shared
}

// asFile leaves out what cannot be read, which is reported when the student's files are.
func (n *node) asFile() toolchain.File {
	data, _ := n.read()
	return toolchain.File{Name: n.name, Data: data}
}
