package intake

import (
	"cmp"
	"strings"

	"firejudge/judge/internal/lazy"
)

// An lms is one learning management system's way of naming what it downloads.
type lms struct {
	title       string
	distinctive bool // no one would choose such a name by chance
	matches     func(name string) bool
	// read takes all the nodes of a download that match, since one name can explain another.
	read func(nodes []*node, book gradebook) []lmsName
}

// systems puts Canvas last, because the names of the others can also look like its own.
var systems = []*lms{moodle, blackboard, brightspace, canvas}

// An lmsName is what an LMS says in the name of a file or folder.
type lmsName struct {
	node     *node
	id, name string
	file     string // the student's own name for it; "" for a folder of their files
	late     bool
	group    bool
	attempt  attempt
	remark   string
	doubt    string
}

// A gradebook says whether it has a student. It is nil if the teacher gave none.
type gradebook func(id, name string) bool

func (book gradebook) has(id, name string) bool { return book != nil && book(id, name) }

// hasName says whether just one student has this name or login.
func (book gradebook) hasName(name string) bool { return book.has(name, name) }

// namedBy returns the nodes whose names are this system's.
func (system *lms) namedBy(nodes []*node) []*node {
	var named []*node
	for _, n := range nodes {
		if whyJunk(n.name) == "" && !strings.Contains(n.name, "/") && system.matches(n.name) {
			named = append(named, n)
		}
	}
	return named
}

// likeliestLMS returns the system that named most of the nodes, and those nodes. With only
// one in use, what a student calls a file cannot pass it off as someone else's.
func likeliestLMS(nodes []*node) (likeliest *lms, most []*node) {
	for _, system := range systems {
		if named := system.namedBy(nodes); len(named) > len(most) {
			likeliest = system
			most = named
		}
	}
	return likeliest, most
}

// parseLMS reads one name, without the help of the rest of its download.
func parseLMS(name string) (lmsName, bool) {
	system, named := likeliestLMS([]*node{{name: name, skipped: "only a name"}})
	if system == nil {
		return lmsName{}, false
	}
	return system.read(named, nil)[0], true
}

var lmsTraces = lazy.Regexp(`(?i)assignsubmission|_attempt_\d{4}|_.+_\d{4}(-\d\d){5}|^\d+-\d+ - `)

// resemblesLMS says that an LMS seems to have made a name, although it was not read as that LMS's.
func resemblesLMS(name string) bool { return lmsTraces().MatchString(name) }

// parts returns what the student handed in, under their own names.
func (l lmsName) parts() []*node {
	switch {
	case strings.Trim(l.file, ".") != "":
		return []*node{l.node.renamed(l.file)}
	case l.node.folder && l.node.broken == nil && l.node.skipped == "":
		return l.node.children
	}
	return []*node{l.node}
}

// label is for messages.
func (l lmsName) label() string { return cmp.Or(l.name, l.id) + " (" + l.id + ")" }
