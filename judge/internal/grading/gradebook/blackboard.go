package gradebook

import (
	"regexp"
	"slices"
	"strings"
)

// blackboardShape fits "Fire [Total Pts: 10 Score] |123", whose words are translated.
var blackboardShape = regexp.MustCompile(
	`^(.*?)\s*\[([^\[\]:]+):\s*([^\[\]\d]*)(\d(?:[\d.,]*\d)?)\s*([^\[\]]*)\]\s*(?:\|\s*(\d+))?$`)

// A blackboardHeading is the heading of a column of marks, in parts.
type blackboardHeading struct {
	title, max, id string
	display        string // how the column shows a mark, such as "Score" or "Letter"
	calculated     bool   // its maximum is "up to" a number
}

func parseBlackboardHeading(heading string) (h blackboardHeading, ok bool) {
	m := blackboardShape.FindStringSubmatch(heading)
	if m == nil {
		return h, false
	}
	h = blackboardHeading{title: m[1], calculated: m[3] != "", max: m[4], display: m[5], id: m[6]}
	return h, h.id != "" || bare(m[2]) == "totalpts"
}

func (s *csvFile) blackboardChoices() []choice {
	var choices []choice
	for i, c := range s.header.cells {
		if h, ok := parseBlackboardHeading(c.value); ok {
			choices = append(choices, choice{
				column: i, heading: c.value, title: h.title, id: h.id, readOnly: h.calculated, likely: !h.calculated,
			})
		}
	}
	return choices
}

func (s *csvFile) isBlackboard() bool { return s.blackboardChoices() != nil }

func (b *Book) readBlackboard(column string) error {
	s := b.file
	b.LMS = Blackboard
	choices := s.blackboardChoices()
	if err := b.choose(choices, column); err != nil {
		return err
	}
	h, _ := parseBlackboardHeading(b.Column)
	if err := b.checkDisplay(h.display); err != nil {
		return err
	}
	if err := b.readMax(s.header, "Total Pts", h.max); err != nil {
		return err
	}
	b.decimal = decimalMark(s.records, choices, '.')
	b.fillColumns = s.columnsWhere(func(i int) bool { return i == b.mark || s.identifies(i) })
	b.uploadColumns = b.fillColumns
	if !s.has(login) {
		b.note("Blackboard refuses a file with no Username column. " +
			"Download it again, in English, and keep that column.")
	}
	b.noteNoErasing()

	for _, r := range s.records {
		id := s.idIn(r, login, plainID, sisID, email)
		if id == "" {
			continue
		}
		st := b.newStudent(r, id)
		if slices.Contains([]string{"needsgrading", "needsmarking", "inprogress"}, bare(st.Cell)) {
			st.Cell = ""
		}
		b.students = append(b.students, st)
	}
	return nil
}

// checkDisplay refuses a column that does not show points, where Blackboard may not read a number as points.
func (b *Book) checkDisplay(display string) error {
	switch bare(display) {
	case "", "score", "points":
	case "percentage", "letter", "text", "completeincomplete":
		return b.file.errorf(b.file.header, "%q shows its marks as %s, not as points; "+
			"set its Primary Display to Score and download it again", b.Column, strings.ToLower(display))
	default:
		b.note(`The column's display, "` + display + `", is not understood. ` +
			`The marks are points, so check that it means Score.`)
	}
	return nil
}
