package gradebook

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// An index leads from each way to name a student to all who answer to it.
type index struct {
	ids     map[string]int // positions in Book.students, as are the others
	handles lookup
	names   directory
	teams   directory
}

type lookup map[string][]int

func (l lookup) add(key string, student int) {
	if have := l[key]; key != "" && (len(have) == 0 || have[len(have)-1] != student) {
		l[key] = append(have, student)
	}
}

// spellings are the ways to compare names, the strictest first. A file's name
// may have lost its punctuation or its accents, but two names can differ in no more.
var spellings = [...]func(string) string{norm.NFD.String, words, letters, bare}

// A directory has a lookup for each of the spellings.
type directory [len(spellings)]lookup

func newDirectory() (d directory) {
	for i := range d {
		d[i] = lookup{}
	}
	return d
}

func (d directory) add(name string, student int) {
	for i, spell := range spellings {
		d[i].add(spell(name), student)
	}
}

// closest returns those who fit a name in the strictest spelling that any do.
func (d directory) closest(name string) []int {
	for i, spell := range spellings {
		if fits := d[i][spell(name)]; fits != nil {
			return fits
		}
	}
	return nil
}

func (b *Book) buildIndex() error {
	b.index = index{ids: map[string]int{}, handles: lookup{}, names: newDirectory(), teams: newDirectory()}
	for i, st := range b.students {
		if first, taken := b.index.ids[st.ID]; taken {
			return b.sheet.errorf(st.record, "%q is also on line %d; delete one row, or give each student an ID of their own", st.ID, b.students[first].record.line)
		}
		b.index.ids[st.ID] = i
		for _, handle := range append(st.handles, st.ID) {
			b.index.handles.add(handleKey(handle), i)
		}
		for _, name := range bothOrders(st.Name) {
			b.index.names.add(name, i)
		}
		b.index.teams.add(st.team, i)
	}
	return nil
}

// Find returns the row of a submission. The id is the number in an LMS's
// download, or else a folder's or file's name, and then name is the same.
//
// The ID column decides. Failing that, a folder may be named by SIS id, login,
// e-mail address, its local part, or full name, so long as only one student fits.
// An LMS number gives way to the name only in a list that has nothing but names.
func (b *Book) Find(id, name string) (row Row, found bool) {
	fromLMS := id != name && isNumber(id)
	if fromLMS && b.index.teams.closest(name) != nil {
		return Row{}, false // the number is a group's, and may be some student's too
	}
	if i, ok := b.index.ids[id]; ok {
		st := b.students[i]
		if fromLMS && st.team != "" && st.Name != st.ID && !shareWord(name, st.Name) {
			return Row{}, false // so is this one, though the worksheet lacks the group
		}
		return st.Row, true
	}
	if fromLMS && b.sheet.has(identifier, plainID, sisID, login, email) {
		return Row{}, false
	}
	fits := b.index.handles[handleKey(name)]
	if fits == nil {
		fits = b.index.names.closest(givenFirst(name))
	}
	if len(fits) != 1 {
		return Row{}, false
	}
	return b.students[fits[0]].Row, true
}

// Team returns the members of the Moodle group of that name, or nil unless just
// one fits. A group assignment downloads as one folder per group, under the
// group's own number, while its worksheet takes a mark per member.
func (b *Book) Team(name string) []Row {
	var members []Row
	fits := b.index.teams.closest(name)
	for _, i := range fits {
		if b.students[i].team != b.students[fits[0]].team {
			return nil
		}
		members = append(members, b.students[i].Row)
	}
	return members
}

// handleKey drops a number's leading zeros, because spreadsheets do.
func handleKey(handle string) string {
	if isNumber(handle) {
		return strings.TrimLeft(handle, "0")
	}
	return fold(handle)
}

// givenFirst turns "Lee, Ann" into "Ann Lee".
func givenFirst(name string) string {
	family, given, _ := strings.Cut(name, ",")
	return strings.TrimSpace(given + " " + family)
}

// bothOrders spells a name with the family name last and first. Without a comma
// to say otherwise, that is its last word.
func bothOrders(name string) []string {
	if strings.Contains(name, ",") {
		return []string{givenFirst(name), name}
	}
	last := strings.LastIndexByte(name, ' ') + 1
	return []string{name, strings.TrimSpace(name[last:] + " " + name[:last])}
}

// fold evens out case, spacing, and the two ways to write an accent: macOS
// names files in one and an LMS exports the other.
func fold(s string) string {
	return strings.Join(strings.Fields(norm.NFD.String(strings.ToLower(s))), " ")
}

// words is fold with spaces for the marks that stand for them in a name.
func words(s string) string {
	return fold(strings.ReplaceAll(strings.ReplaceAll(s, "_", " "), ",", " "))
}

// shareWord asks little, since sites vary how a download spells a student's name.
func shareWord(folder, name string) bool {
	return slices.ContainsFunc(strings.Fields(words(name)), func(word string) bool {
		return slices.ContainsFunc(strings.Fields(words(folder)), func(other string) bool { return bare(word) == bare(other) })
	})
}

// letters is fold with only letters, digits and accents kept.
func letters(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) {
			return r
		}
		return -1
	}, fold(s))
}

// bare is letters without the accents of European scripts. In others, marks are vowels.
func bare(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, letters(s))
}

// FindIn is Find for work from the given section's download.
func (b *Book) FindIn(section, id, name string) (Row, bool) {
	row, found := b.Find(id, name)
	return row, found
}
