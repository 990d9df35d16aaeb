package intake

import (
	"cmp"
	"strings"
)

// Moodle writes <name>_<id>_assignsubmission_<plugin>[_[<file>]]. The name is a student's, a group's or,
// under blind marking, "Participant"; its own underscores have become spaces.
var moodle = &lms{title: "Moodle", distinctive: true, matches: isMoodleName, read: readMoodle}

const moodleMarker = "_assignsubmission_"

func isMoodleName(name string) bool { return strings.Index(name, moodleMarker) > 0 }

func readMoodle(nodes []*node, _ gradebook) []lmsName {
	var names []lmsName
	for _, n := range nodes {
		who, rest, _ := strings.Cut(n.name, moodleMarker)
		_, file, _ := strings.Cut(rest, "_")
		parsed := lmsName{node: n, id: who, name: who, file: file}
		if i := strings.LastIndex(who, "_"); i >= 0 && isNumber(who[i+1:]) {
			parsed.id = who[i+1:]
			parsed.name = cmp.Or(who[:i], parsed.id)
		} else {
			parsed.group = true // only the default group has no number
		}
		names = append(names, parsed)
	}
	return names
}
