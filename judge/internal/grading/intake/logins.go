package intake

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Blackboard and GitHub Classroom put the assignment's name before each login, and join them with a
// separator that either may also hold. A prefix, here, ends with the separator.

// prefixesOf returns the prefixes of a name, the shortest first.
func prefixesOf(name, separator string) []string {
	var prefixes []string
	for i := 1; i < len(name); i++ {
		if strings.HasPrefix(name[i:], separator) {
			prefixes = append(prefixes, name[:i+len(separator)])
		}
	}
	return prefixes
}

// sharedPrefix returns the longest prefix that all the names have, or "".
func sharedPrefix(names []string, separator string) string {
	shared := names[0]
	for _, name := range names {
		for shared != "" && (!strings.HasSuffix(shared, separator) || !hasLoginAfter(name, shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	return shared
}

func hasLoginAfter(name, prefix string) bool {
	return len(name) > len(prefix) && strings.HasPrefix(name, prefix)
}

// prefixesOfKnownLogins returns the candidates that leave the most logins that the gradebook has.
func prefixesOfKnownLogins(names, candidates []string, book gradebook) []string {
	var best []string
	most := 1
	for _, prefix := range candidates {
		known := 0
		for _, name := range names {
			if hasLoginAfter(name, prefix) && book.hasName(name[len(prefix):]) {
				known++
			}
		}
		switch {
		case known > most:
			best = []string{prefix}
			most = known
		case known == most:
			best = append(best, prefix)
		}
	}
	return best
}

// nameByLogin finds GitHub Classroom's <assignment>-<login> among the students who are known only by a file or folder.
func (r *roster) nameByLogin() {
	byFolder := map[string][]*student{}
	for _, s := range r.students {
		if !s.byLMS && s.doubt == "" && !r.book.hasName(s.id) {
			folder := s.handIns[0].from.path
			byFolder[folder] = append(byFolder[folder], s)
		}
	}
	for folder, students := range byFolder {
		var names []string
		for _, s := range students {
			names = append(names, s.id)
		}
		prefixes := classroomPrefixes(names, path.Base(folder), slices.ContainsFunc(students, isClone))
		if r.book != nil {
			prefixes = prefixesOfKnownLogins(names, prefixes, r.book)
		}
		for _, s := range students {
			r.takeLogin(s, prefixes)
		}
	}
}

func (r *roster) takeLogin(s *student, prefixes []string) {
	isOthers := func(prefix string) bool { return !hasLoginAfter(s.id, prefix) }
	prefixes = slices.DeleteFunc(slices.Clone(prefixes), isOthers)
	if len(prefixes) == 0 {
		return
	}
	login := strings.TrimPrefix(s.id, prefixes[len(prefixes)-1])
	switch {
	case r.book == nil:
		// The prefix depends on who else is in the folder, and the id must be the same in every grading.
		s.name = login
	case len(prefixes) > 1:
		s.doubt = fmt.Sprintf("the login in %s could be %s or %s; rename it to the login alone",
			s.id, strings.TrimPrefix(s.id, prefixes[0]), login)
	default:
		s.id = login
		s.name = login
	}
}

// classroomPrefixes returns the prefixes that may be an assignment's name, the shortest first. Most of the
// names must have it, and it must not be the first half of a double name, as in mary-ann and mary-jo.
func classroomPrefixes(names []string, folder string, clones bool) []string {
	const tooManyToBeNamesakes = 3
	counts := map[string]int{}
	for _, name := range names {
		for _, prefix := range prefixesOf(name, "-") {
			if !isNumber(name[len(prefix):]) { // team-1 is not student 1
				counts[prefix]++
			}
		}
	}
	var prefixes []string
	for prefix, count := range counts {
		assignment := strings.TrimSuffix(prefix, "-")
		likely := clones || count >= tooManyToBeNamesakes || isAssignmentName(assignment) || folder == assignment
		switch {
		case folder == prefix+"submissions": // as Classroom's own clone command names it
			return []string{prefix}
		case likely && 2*count > len(names):
			prefixes = append(prefixes, prefix)
		}
	}
	slices.Sort(prefixes)
	return prefixes
}

func isClone(s *student) bool {
	return slices.ContainsFunc(s.handIns[0].parts, func(part *node) bool {
		return slices.ContainsFunc(part.children, func(n *node) bool { return n.name == ".git" })
	})
}
