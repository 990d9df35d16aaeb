package marks

import (
	"strings"

	"firejudge/judge/internal/grading/gradebook"
	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/saved"
)

// listing is how a student stands with the gradebook.
type listing int

const (
	unlisted listing = iota // no row matches, or there is no gradebook
	listed
	leftOut // an earlier gradebook had a row; an upload used as the export may lack it
)

// identity is who a student is. Only a listed one has a row that is really in the gradebook.
type identity struct {
	row     gradebook.Row
	listing listing
}

// Known returns the test for intake.ClassOptions.Known, or nil without a gradebook.
func (c Course) Known() func(id, name string) bool {
	if c.Book == nil {
		return nil
	}
	last := c.history()
	return func(id, name string) bool {
		return c.identify("", id, name).listing == listed || last.of(id).listing == leftOut
	}
}

// NameOf returns the name that the gradebook has for an id, or "".
func (c Course) NameOf(id string) string {
	row, _ := c.rowByID(id)
	return row.Name
}

// identify looks a submission's id and name up in the gradebook.
func (c Course) identify(section, id, name string) identity {
	if c.Book == nil {
		return identity{row: gradebook.Row{ID: id, Name: name}}
	}
	if row, found := c.Book.FindIn(section, id, name); found {
		return identity{row, listed}
	}
	// Of folders with one name, only the gradebook's sections can say which is whose.
	if plain, isQualified := strings.CutPrefix(name, qualified(section, "")); isQualified {
		if row, found := c.Book.FindIn(section, plain, plain); found && row.Section != "" {
			return identity{row, listed}
		}
	}
	if _, taken := c.rowByID(id); taken && section != "" {
		return folderIdentity(section, id)
	}
	return identity{row: gradebook.Row{ID: c.key(id, name), Name: name}}
}

func (c Course) rowByID(id string) (gradebook.Row, bool) {
	if c.Book == nil {
		return gradebook.Row{}, false
	}
	row, found := c.Book.Find(id, id)
	return row, found && row.ID == id
}

// key returns a submission's id, with its name if that id is someone else's:
// Moodle numbers groups and students apart.
func (c Course) key(id, name string) string {
	if _, taken := c.rowByID(id); taken {
		if _, own := c.Book.Find(id, name); !own {
			return name + "_" + id
		}
	}
	return id
}

func (c Course) team(name string) []gradebook.Row {
	if c.Book == nil {
		return nil
	}
	return c.Book.Team(name)
}

// qualified is the id of one of several students whose folders have one name.
func qualified(section, id string) string { return section + "/" + id }

func folderIdentity(section, id string) identity {
	name := qualified(section, id)
	return identity{row: gradebook.Row{ID: name, Name: name}}
}

// namedByFolder reports whether nothing but a file's or folder's name says whose work it is.
func namedByFolder(s *intake.Submission) bool {
	return s.Section != "" || s.ID == s.Name && s.Attempt == ""
}

// plainID undoes qualified.
func plainID(s *intake.Submission) string { return strings.TrimPrefix(s.ID, qualified(s.Section, "")) }

// matcher says whose each submission of one download is.
type matcher struct {
	Course
	last history
	// sameClass has the pairs of an earlier folder and a new one in which some
	// student's work is unchanged: the new one is another copy of that class.
	sameClass map[[2]string]bool
}

func (c Course) newMatcher(submissions []intake.Submission) matcher {
	m := matcher{Course: c, last: c.history(), sameClass: map[[2]string]bool{}}
	for _, s := range submissions {
		for _, was := range m.last.byDownload[plainID(&s)] {
			if was.Fingerprint != "" && was.Fingerprint == fingerprintOf(&s) {
				m.sameClass[[2]string{was.Section, s.Section}] = true
			}
		}
	}
	return m
}

// owners returns the student who handed a submission in, or the members of its team.
func (m matcher) owners(s *intake.Submission) []identity {
	if s.Doubt != "" && m.Book != nil {
		// The work is kept from the row that it may not belong to.
		return []identity{{row: gradebook.Row{ID: s.ID + "?", Name: s.Name}}}
	}
	var owners []identity
	for _, member := range m.team(s.Name) {
		owners = append(owners, identity{member, listed})
	}
	for _, was := range m.last.byDownload[plainID(s)] {
		if was.listing == leftOut && was.Section == s.Section {
			owners = append(owners, was.identity)
		}
	}
	if owners != nil {
		return owners
	}
	who := m.identify(s.Section, s.ID, s.Name)
	if who.listing == listed {
		return []identity{who}
	}
	if was := m.last.of(who.row.ID); was.listing == leftOut {
		return []identity{was.identity}
	}
	if namedByFolder(s) {
		who = m.byFolder(s, who)
	}
	return []identity{who}
}

// byFolder identifies a student who is known only by a folder's name. The same
// name in another section is another student, unless the two are one class.
func (m matcher) byFolder(s *intake.Submission, who identity) identity {
	var namesakes []*earlierStudent
	for _, was := range m.last.byDownload[plainID(s)] {
		if was.listing != unlisted {
			continue
		}
		if was.Section == s.Section {
			return was.identity
		}
		namesakes = append(namesakes, was)
	}
	if s.ID != plainID(s) {
		return who // this very download has the name twice
	}
	var copies []identity
	for _, was := range namesakes {
		noSections := len(namesakes) == 1 && (was.Section == "" || s.Section == "")
		if noSections || m.sameClass[[2]string{was.Section, s.Section}] {
			copies = append(copies, was.identity)
		}
	}
	switch {
	case len(copies) == 1:
		return copies[0]
	case len(namesakes) > 0:
		return folderIdentity(s.Section, s.ID)
	}
	return who
}

// mayReplaceNamesake reports whether a submission takes the place of work that
// could be someone else's: only a name joins them, across two downloads.
func (m matcher) mayReplaceNamesake(s *intake.Submission, was earlierStudent) bool {
	if !was.Judged || s.Standing != saved.Graded || fingerprintOf(s) == was.Fingerprint {
		return false
	}
	// Brightspace's numbers are in no gradebook, so two of them can reach one row by the name.
	if s.Attempt != "" && was.Attempt != "" && !strings.EqualFold(was.HandedInAs, plainID(s)) {
		return true
	}
	hasRealID := s.ID == was.ID && was.ID != was.Name
	sameFolder := s.Section != "" && s.Section == was.Section
	return namedByFolder(s) && !hasRealID && !sameFolder && !m.sameClass[[2]string{was.Section, s.Section}]
}
