package intake

import (
	"path"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

// Brightspace writes a folder for each attempt, <user>-<assignment> - <name> - <time>, or puts " - <file>"
// after that. The time is in the teacher's language, without its colon. The user's number is in no gradebook.
var brightspace = &lms{title: "Brightspace", distinctive: true, matches: isBrightspaceName, read: readBrightspace}

var (
	brightspaceStart = lazy.Regexp(`^(\d+)-(\d+) - `)
	brightspaceDash  = lazy.Regexp(` ?- `)
	// A year, with a time of day after it, in a form that parseTime may or may not know.
	brightspaceTime = lazy.Regexp(`(^|\D)20\d\d\D+(\d+\D+)*(\d{3,4}|\d\d?\D{1,3}\d\d)(\D|$)`)
)

func isBrightspaceName(name string) bool {
	_, ok := parseBrightspace(name)
	return ok
}

func parseBrightspace(name string) (l lmsName, ok bool) {
	start := brightspaceStart().FindStringSubmatch(name)
	if start == nil {
		return l, false
	}
	rest := name[len(start[0]):]
	for _, dash := range brightspaceDash().FindAllStringIndex(rest, -1) {
		written, file, _ := strings.Cut(rest[dash[1]:], " - ")
		if brightspaceTime().MatchString(written) {
			l = lmsName{id: start[1], name: strings.TrimSpace(rest[:dash[0]]), file: file}
			l.attempt = attempt{assignment: start[2], written: written}
			return l, true
		}
	}
	return l, false
}

func readBrightspace(nodes []*node, book gradebook) []lmsName {
	var names []lmsName
	for _, n := range nodes {
		l, _ := parseBrightspace(n.name)
		l.node = n
		if !n.folder && l.file == "" { // an attempt's folder that someone zipped
			l.attempt.written = strings.TrimSuffix(l.attempt.written, path.Ext(n.name))
		}
		l.attempt.time = parseTime(l.attempt.written)
		// A group's name, or a student's number, may stand before the student's name.
		fields := strings.Split(l.name, " - ")
		l.group = isGroupName(fields[0]) && !book.hasName(fields[0])
		if known := slices.IndexFunc(fields, book.hasName); known >= 0 && !book.hasName(l.name) {
			l.name = fields[known]
		}
		names = append(names, l)
	}
	return names
}
