package gradebook

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// An index leads from each way to name a student to all who answer to it.
type index struct {
	ids      map[string]int // positions in Book.students, as are the others
	handles  lookup
	names    directory
	teams    directory
	sections map[string]bool // each way to name a section
}

type lookup map[string][]int

func (l lookup) add(key string, student int) {
	have := l[key]
	if key != "" && (len(have) == 0 || have[len(have)-1] != student) {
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
	b.index = index{
		ids:      map[string]int{},
		handles:  lookup{},
		names:    newDirectory(),
		teams:    newDirectory(),
		sections: map[string]bool{},
	}
	for i, st := range b.students {
		if first, taken := b.index.ids[st.ID]; taken {
			return b.file.errorf(st.record, "%q is also on line %d; "+
				"delete one row, or give each student an ID of their own", st.ID, b.students[first].record.line)
		}
		b.index.ids[st.ID] = i
		for _, handle := range append(st.handles, st.ID) {
			b.index.handles.add(handleKey(handle), i)
		}
		for _, name := range bothOrders(st.Name) {
			b.index.names.add(name, i)
		}
		b.index.teams.add(st.team, i)
		for _, key := range sectionKeys(st.Section) {
			b.index.sections[key] = true
		}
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
	return b.FindIn("", id, name)
}

// FindIn is Find for work that came in a folder or download named after a
// section. If the file has that section, a name fits only a student who is in it.
func (b *Book) FindIn(section, id, name string) (row Row, found bool) {
	// A download that has one name in two sections puts the section before each id.
	fits, byName := b.candidates(strings.TrimPrefix(id, section+"/"), name)
	key := sectionKey(section)
	if b.index.sections[key] && (byName || len(fits) > 1) {
		fits = slices.DeleteFunc(slices.Clone(fits), func(i int) bool {
			listedIn := b.students[i].Section
			return listedIn != "" && !slices.Contains(sectionKeys(listedIn), key)
		})
	}
	if len(fits) != 1 {
		return Row{}, false
	}
	return b.students[fits[0]].Row, true
}

// candidates returns the students that a submission may belong to, and whether only a name says so.
func (b *Book) candidates(id, name string) (fits []int, byName bool) {
	fromLMS := id != name && isNumber(id)
	if fromLMS && b.LMS == Brightspace {
		return b.brightspaceCandidates(id, name), false
	}
	if fromLMS && b.index.teams.closest(name) != nil {
		return nil, false // the number is a group's, and may be some student's too
	}
	if i, ok := b.index.ids[id]; ok {
		st := b.students[i]
		if fromLMS && st.team != "" && st.Name != st.ID && !shareWord(name, st.Name) {
			return nil, false // so is this one, though the worksheet lacks the group
		}
		return []int{i}, st.Name == st.ID
	}
	if !fromLMS || b.LMS == Blackboard {
		if fits := b.index.handles[handleKey(id)]; fits != nil {
			return fits, b.students[fits[0]].Name == b.students[fits[0]].ID
		}
	}
	// Someone else of the same name must not get the mark of a student who is not listed.
	if fromLMS && b.file.has(identifier, plainID, sisID, login, email) || id != name && b.file.has(login) {
		return nil, false
	}
	if fits := b.index.handles[handleKey(name)]; fits != nil {
		return fits, true
	}
	return b.index.names.closest(givenFirst(name)), true
}

// brightspaceCandidates goes by name first. The number in Brightspace's downloads
// is its own, which is not in the gradebook and may be another student's OrgDefinedId.
func (b *Book) brightspaceCandidates(id, name string) []int {
	named := b.index.names.closest(givenFirst(name))
	numbered := b.index.handles[handleKey(id)]
	if len(named) == 1 || len(numbered) != 1 {
		return named
	}
	if slices.Contains(named, numbered[0]) || named == nil && shareWord(name, b.students[numbered[0]].Name) {
		return numbered
	}
	return nil
}

// sectionKey spells "Section A" and "a" alike.
func sectionKey(section string) string {
	return strings.TrimPrefix(bare(section), "section")
}

// sectionKeys returns the ways to name the sections in a cell such as "CS 1 A and CS 1 B":
// each whole, and by its last word.
func sectionKeys(cell string) []string {
	var keys []string
	for section := range strings.SplitSeq(strings.ReplaceAll(cell, " and ", ","), ",") {
		lastWord := section[strings.LastIndexAny(section, " -_")+1:]
		keys = append(keys, sectionKey(section), sectionKey(lastWord))
	}
	return slices.DeleteFunc(keys, func(key string) bool { return key == "" })
}

// Team returns the members of the group of that name, or nil unless just
// one fits. Moodle's group assignment downloads as one folder per group, under the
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
