package intake

import (
	"cmp"
	"strings"
)

// An lmsName is what Canvas or Moodle says in the name of a file or folder.
type lmsName struct {
	id, name string
	file     string // the student's own name for it; "" for a folder of their files
	late     bool
	certain  bool // no one would choose such a name by chance
}

func parseLMS(name string) (lmsName, bool) {
	if parsed, ok := parseMoodle(name); ok {
		return parsed, true
	}
	return parseCanvas(name)
}

// parserFor returns the parser of the LMS that named most of these. With only
// one in use, what a student calls a file cannot pass it off as someone else's.
func parserFor(nodes []*node) func(string) (lmsName, bool) {
	moodleLead := 0
	for _, n := range nodes {
		if who, ok := parseLMS(n.name); who.certain {
			moodleLead++
		} else if ok {
			moodleLead--
		}
	}
	if moodleLead > 0 {
		return parseMoodle
	}
	return parseCanvas
}

// parseMoodle reads <name>_<id>_assignsubmission_<plugin>[_[<file>]].
func parseMoodle(name string) (lmsName, bool) {
	who, rest, found := strings.Cut(name, "_assignsubmission_")
	if !found || who == "" {
		return lmsName{}, false
	}
	_, file, _ := strings.Cut(rest, "_")
	parsed := lmsName{id: who, name: who, file: file, certain: true} // the default team has no number
	if i := strings.LastIndex(who, "_"); i >= 0 && isNumber(who[i+1:]) {
		parsed.id, parsed.name = who[i+1:], cmp.Or(who[:i], who[i+1:])
	}
	return parsed, true
}

// parseCanvas reads <name>[_LATE]_<id>_<attachment>_<file> and [LATE_]anon_<id>_<attachment>_<file>.
// Text and links have no attachment. The first numbers count, since the file's name may hold more.
func parseCanvas(name string) (lmsName, bool) {
	words := strings.Split(name, "_")
	for i := 1; i+1 < len(words); i++ {
		anonymous := words[i] != "" && words[i] != "LATE" && words[i-1] == "anon" && (i == 1 || i == 2 && words[0] == "LATE")
		if !anonymous && !isNumber(words[i]) {
			continue
		}
		parsed := lmsName{id: words[i]}
		switch rest := words[i+1:]; {
		case len(rest) == 1 && (rest[0] == "text.html" || rest[0] == "link.html"):
			parsed.file = rest[0]
		case isNumber(rest[0]):
			parsed.file = strings.Join(rest[1:], "_")
		}
		if parsed.file == "" {
			continue
		}
		who := words[:i]
		if anonymous {
			who, parsed.late = words[i-1:i+1], i == 2
		} else if i > 1 && strings.EqualFold(who[i-1], "late") {
			who, parsed.late = who[:i-1], true
		}
		parsed.name = cmp.Or(strings.Join(who, "_"), parsed.id)
		return parsed, true
	}
	return lmsName{}, false
}

// parts returns what the student handed in as n, under their own names.
func (l lmsName) parts(n *node) []*node {
	switch {
	case strings.Trim(l.file, ".") != "":
		return []*node{n.renamed(l.file)}
	case n.folder && n.broken == nil:
		return n.children
	}
	return []*node{n}
}
