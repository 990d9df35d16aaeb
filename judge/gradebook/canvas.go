package gradebook

import (
	"slices"
	"strings"
)

const notAssigned = "not assigned in Canvas"

func (b *Book) readCanvas(column string) error {
	s := b.sheet
	points := s.pointsPossible()
	choices := s.canvasChoices(points)
	if err := b.choose(choices, column); err != nil {
		return err
	}
	if most := points.at(b.mark); most != "" {
		var ok bool
		if b.Max, ok = parseNumber(most); !ok || mayBeThousands(most) {
			return s.errorf(points, "Points Possible for %q is %q, which is not clearly a number; write it like 10 or 1000.00", b.Column, most)
		}
	}
	b.decimal = decimalMark(s.records, choices, '.')

	for _, r := range s.records {
		if r.line == points.line || s.isRemark(r) {
			continue
		}
		id := wholeNumber(r.at(s.column(plainID)))
		if id == "" {
			// Canvas falls back on these too. Its Muted and Manual Posting rows have neither.
			id = s.firstOf(r, sisID, login)
		} else if !isNumber(id) {
			return s.errorf(r, "ID %q is not a whole number; a spreadsheet may have changed it or a cell may have moved, so export the gradebook again", id)
		}
		if id == "" {
			continue
		}
		st := b.newStudent(r, id)
		if strings.EqualFold(r.at(b.mark), "N/A") {
			st.excuse(notAssigned)
		}
		st.preview = bare(givenFirst(st.Name)) == "teststudent" && r.at(s.column(sisID)) == ""
		b.students = append(b.students, st)
	}
	if b.allExcused(notAssigned) {
		return s.errorf(s.header, "%q is N/A for everyone, so Canvas would ignore the marks; assign it, or turn off anonymous grading, and export again", b.Column)
	}
	return nil
}

// pointsPossible returns the row of maxima, which sorting may have moved, or an empty one.
func (s *sheet) pointsPossible() record {
	for _, r := range s.records {
		if !isNumber(r.at(s.column(plainID))) && slices.ContainsFunc(r.cells, func(c cell) bool { return bare(c.value) == "pointspossible" }) {
			return r
		}
	}
	return record{}
}

func (s *sheet) canvasChoices(points record) []choice {
	var choices []choice
	for i, c := range s.header.cells {
		if c.value == "" || s.identifies(i) || bare(c.value) == "rootaccount" {
			continue
		}
		title, id := splitHeading(c.value)
		_, hasPoints := parseNumber(points.at(i))
		// "(read only)" is translated, but keeps its brackets.
		readOnly := strings.HasPrefix(points.at(i), "(") || isTotal(title)
		choices = append(choices, choice{column: i, heading: c.value, readOnly: readOnly, likely: !readOnly && (id != "" || hasPoints)})
	}
	return choices
}

// isTotal reports whether Canvas's importer takes the heading for a course or
// group total. It looks anywhere in the heading, so this does too.
func isTotal(heading string) bool {
	for _, kind := range []string{"current ", "final ", "override "} {
		for _, unit := range []string{"score", "points", "grade"} {
			if strings.Contains(strings.ToLower(heading), kind+unit) {
				return true
			}
		}
	}
	return false
}

// splitHeading parts "Fire! (1234)" into the assignment's title and id.
func splitHeading(heading string) (title, id string) {
	rest, closed := strings.CutSuffix(heading, ")")
	if open := strings.LastIndexByte(rest, '('); closed && open >= 0 && isNumber(rest[open+1:]) {
		return strings.TrimSpace(rest[:open]), rest[open+1:]
	}
	return heading, ""
}

// isCanvas allows for a teacher who has deleted some of the leading columns.
func (s *sheet) isCanvas() bool {
	return s.has(plainID) && slices.ContainsFunc(s.header.cells, func(c cell) bool {
		_, id := splitHeading(c.value)
		return bare(c.value) == "sisloginid" || id != "" && (s.has(section) || bare(s.header.at(0)) == "student")
	})
}
