package saved

import (
	"fmt"
	"slices"
	"strings"
)

// Remark is something that the teacher should know of a student. It can name
// other students, so the student is never shown it.
type Remark struct {
	About  Topic  `json:"about"`
	Text   string `json:"text"`
	Settle bool   `json:"settle,omitempty"` // the teacher has to act on it
}

// Topic says where a remark comes from, and so when it is made afresh.
type Topic string

// The topics.
const (
	AboutGradebook Topic = "gradebook" // the student's row
	AboutOwner     Topic = "owner"     // whose work it is
	AboutWork      Topic = "work"      // the download and its result; these stay with a mark that is kept
	AboutLateness  Topic = "lateness"
	AboutOthers    Topic = "others" // another student has the same sources or name
	AboutUpload    Topic = "upload" // what happens to the gradebook's cell
)

// AddRemark tells the teacher something.
func (s *Student) AddRemark(about Topic, text string) {
	s.Remarks = append(slices.Clip(s.Remarks), Remark{About: about, Text: text})
}

// AddQuestion tells the teacher something that they have to settle.
func (s *Student) AddQuestion(about Topic, text string) {
	s.Remarks = append(slices.Clip(s.Remarks), Remark{About: about, Text: text, Settle: true})
}

// DropRemarks removes the remarks on one topic.
func (s *Student) DropRemarks(about Topic) {
	s.Remarks = slices.DeleteFunc(slices.Clone(s.Remarks), func(r Remark) bool { return r.About == about })
}

// compareStudents makes the remarks that need the whole class, which no shard has.
func (g *Grading) compareStudents() {
	type handIn struct{ section, id, fingerprint string }
	seen := map[handIn]*Student{} // one member stands for a team
	bySources := map[string][]*Student{}
	byFolderName := map[string][]*Student{}
	for i := range g.Students {
		s := &g.Students[i]
		s.DropRemarks(AboutOthers)
		key := handIn{s.Section, s.HandedInAs, s.Fingerprint}
		if s.HandedInAs == "" || seen[key] != nil {
			continue
		}
		seen[key] = s
		if s.Fingerprint != "" {
			bySources[s.Fingerprint] = append(bySources[s.Fingerprint], s)
		}
		byFolderName[s.HandedInAs] = append(byFolderName[s.HandedInAs], s)
	}
	for i := range g.Students {
		s := &g.Students[i]
		self := seen[handIn{s.Section, s.HandedInAs, s.Fingerprint}]
		if copies := bySources[s.Fingerprint]; len(copies) > 1 && self != nil {
			s.AddRemark(AboutOthers, "the same sources as "+listOthers(copies, self))
		}
		knownByFolderOnly := g.Column == "" || s.NotInGradebook
		if namesakes := byFolderName[s.HandedInAs]; len(namesakes) > 1 && knownByFolderOnly {
			s.AddRemark(AboutOthers, "counted apart from "+listOthers(namesakes, self)+", from another folder; "+
				"if they are one person, put the newer work in the first folder, and grade that again")
		}
	}
}

// listOthers names the first few students of a group that includes self.
func listOthers(group []*Student, self *Student) string {
	const most = 3
	var names []string
	for _, other := range group {
		if len(names) == most {
			break
		}
		if other != self {
			names = append(names, other.Label())
		}
	}
	text := strings.Join(names, " and ")
	if rest := len(group) - 1 - len(names); rest > 0 {
		text += fmt.Sprintf(" and %d more", rest)
	}
	return text
}
