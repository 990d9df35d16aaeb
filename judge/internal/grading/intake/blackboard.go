package intake

import (
	"cmp"
	"fmt"
	"path"
	"strings"
	"time"

	"firejudge/judge/internal/lazy"
)

// Blackboard writes <assignment>_<login>_attempt_<time>_<file>, and for each attempt a receipt,
// <assignment>_<login>_attempt_<time>.txt. Both the assignment and the login may hold underscores.
var blackboard = &lms{
	title:       "Blackboard",
	distinctive: true,
	matches:     func(name string) bool { return blackboardName().MatchString(name) },
	read:        readBlackboard,
}

var (
	blackboardName = lazy.Regexp(`^(.+?_.+?)_(?i:attempt|poging|intento|tentativ[aeo]|versuch|fors[øö][gk])_` +
		`(\d{4}(?:-\d\d){5})(?:_(.+)|(\.txt))?$`)
	receiptAuthor = lazy.Regexp(`^[^:\n]+: *(.+) \((.+)\)\s*(?:\n|$)`) // Name: Ann Lee (alee)
	receiptFile   = lazy.Regexp(`Original filename: ([^\r\n]+)\s+Filename: ([^\r\n]+)`)
)

// A blackboardEntry is the parts of a name.
type blackboardEntry struct {
	owner   string // <assignment>_<login>
	time    string
	file    string
	receipt bool
}

func parseBlackboard(name string) (e blackboardEntry, ok bool) {
	match := blackboardName().FindStringSubmatch(name)
	if match == nil {
		return e, false
	}
	return blackboardEntry{owner: match[1], time: match[2], file: match[3], receipt: match[4] != ""}, true
}

// receipts holds what a download's receipts say.
type receipts struct {
	logins    map[string]string // by owner
	names     map[string]string // by owner
	originals map[string]string // the student's name for a file, by the download's
}

func (r receipts) read(n *node, receipt blackboardEntry) {
	text := strings.ReplaceAll(string(n.asFile().Data), "\r\n", "\n")
	if author := receiptAuthor().FindStringSubmatch(text); author != nil {
		if login := printableName(author[2]); strings.HasSuffix(receipt.owner, "_"+login) {
			r.logins[receipt.owner] = login
			r.names[receipt.owner] = printableName(author[1])
		}
	}
	for _, names := range receiptFile().FindAllStringSubmatch(text, MaxSubmissionFiles) {
		downloaded := printableName(names[2])
		// A receipt also holds the student's comments, so it speaks only for its own attempt.
		if e, ok := parseBlackboard(downloaded); ok && e.owner == receipt.owner && e.time == receipt.time {
			r.originals[downloaded] = path.Base(strings.ReplaceAll(printableName(names[1]), `\`, "/"))
		}
	}
}

func readBlackboard(nodes []*node, book gradebook) []lmsName {
	told := receipts{logins: map[string]string{}, names: map[string]string{}, originals: map[string]string{}}
	entries := make([]blackboardEntry, len(nodes))
	for i, n := range nodes {
		entries[i], _ = parseBlackboard(n.name)
		if entries[i].receipt && n.skipped == "" {
			told.read(n, entries[i])
		}
	}
	assignments := blackboardAssignments(entries, told, book)
	var names []lmsName
	for i, e := range entries {
		firstWord, _, _ := strings.Cut(e.owner, "_")
		prefixes := assignments[firstWord]
		login := cmp.Or(told.logins[e.owner], strings.TrimPrefix(e.owner, prefixes[0]))
		l := lmsName{node: nodes[i], id: login, name: cmp.Or(told.names[e.owner], login)}
		l.file = cmp.Or(told.originals[nodes[i].name], e.file)
		l.group = told.logins[e.owner] == "" && isGroupName(login) && !book.hasName(login)
		l.attempt = attempt{assignment: strings.TrimSuffix(e.owner, "_"+login), written: e.time}
		l.attempt.time, _ = time.Parse("2006-01-02-15-04-05", e.time) // the zero time stands for one not understood
		if told.logins[e.owner] == "" && len(prefixes) > 1 {
			l.doubt = fmt.Sprintf("the login in %s could be %s or %s; download again with the receipts, or with "+
				"other students' work", e.owner, login, strings.TrimPrefix(e.owner, prefixes[1]))
		}
		if e.receipt {
			l.file = ""
			l.node = nodes[i].renamed("receipt.txt")
			l.node.skipped = "Blackboard's receipt"
		}
		names = append(names, l)
	}
	return names
}

// blackboardAssignments returns what may come before the logins that no receipt gives, by its first word.
func blackboardAssignments(entries []blackboardEntry, told receipts, book gradebook) map[string][]string {
	owners := map[string][]string{}
	seen := map[string]bool{}
	for _, e := range entries {
		if !seen[e.owner] {
			seen[e.owner] = true
			firstWord, _, _ := strings.Cut(e.owner, "_")
			owners[firstWord] = append(owners[firstWord], e.owner)
		}
	}
	assignments := map[string][]string{}
	for firstWord, group := range owners {
		shared := sharedPrefix(group, "_")
		prefixes := prefixesOfKnownLogins(group, prefixesOf(shared, "_"), book)
		for _, owner := range group {
			if login := told.logins[owner]; login != "" && strings.HasPrefix(shared, strings.TrimSuffix(owner, login)) {
				prefixes = []string{strings.TrimSuffix(owner, login)}
			}
		}
		if len(prefixes) == 0 {
			prefixes = []string{shared}
		}
		assignments[firstWord] = prefixes
	}
	return assignments
}
