package gradebook

import (
	"slices"
	"strings"
	"unicode"
)

const locked = "locked in Moodle"

func (b *Book) readMoodle(column string) error {
	s := b.sheet
	ids, marks := s.column(identifier, plainID), s.column(grade)
	switch {
	case ids == absent || marks == absent:
		return s.errorf(s.header, "this Moodle worksheet has no Identifier or no Grade heading; download it again (%s)", otherLanguage)
	case s.has(scale):
		return s.errorf(s.header, "the assignment is graded on a scale, so Moodle would ignore numbers; set its grade type to Point and download the worksheet again")
	}
	if column != "" && slices.Contains(headings[grade], bare(column)) {
		column = "" // "Grade" will do in any language
	}
	choices := []choice{{column: marks, heading: s.header.at(marks), likely: true}}
	if err := b.choose(choices, column); err != nil {
		return err
	}
	b.comment = s.column(feedback)
	// Moodle takes a point in every language, and a comma only in some.
	b.decimal = decimalMark(s.records, append([]choice{{column: s.column(maxGrade)}}, choices...), '.')

	for _, r := range s.records {
		if s.isRemark(r) || r.filled(1) == 0 {
			continue
		}
		// The word before the number is translated, and may have no space after it.
		label := r.at(ids)
		id := label[len(strings.TrimRight(label, digits)):]
		if id == "" {
			return s.errorf(r, `%s %q does not end in a number, as "Participant 12" does; download the worksheet again`, s.header.at(ids), label)
		}
		if err := b.readMoodleMax(r); err != nil {
			return err
		}
		st := b.newStudent(r, id)
		st.Late = saysLate(r.at(s.column(status)))
		st.team = r.at(s.column(team))
		if slices.Contains([]string{"no", "non", "nein", "nao", "false", "n", "0"}, bare(r.at(s.column(canChange)))) {
			st.excuse(locked)
		}
		b.students = append(b.students, st)
	}
	if b.allExcused(locked) {
		return s.errorf(s.header, "no grade can be changed, so Moodle would ignore the marks; unlock them, or clear the overrides in its gradebook, and download the worksheet again")
	}
	return nil
}

// readMoodleMax insists that the rows agree: where one does not, its cells have
// moved, and its mark would land in another column.
func (b *Book) readMoodleMax(r record) error {
	s := b.sheet
	column := s.column(maxGrade)
	if column == absent {
		return nil
	}
	most, ok := parseNumber(r.at(column))
	switch {
	case !ok:
		return s.errorf(r, "%s is %q, not a number; a cell may have moved, so download the worksheet again", s.header.at(column), r.at(column))
	case b.Max != 0 && most != b.Max:
		return s.errorf(r, "%s is %q here but %g above; a cell may have moved, so download the worksheet again", s.header.at(column), r.at(column), b.Max)
	case most == 0:
		return s.errorf(r, "%s is 0, so Moodle would ignore the marks; give the assignment points and download the worksheet again", s.header.at(column))
	}
	b.Max = most
	return nil
}

// saysLate reads a status such as "Submitted for grading - 2 hours late - Graded".
// The place of the words matters: the status of overdue work, which was never
// handed in, uses the same ones in some languages.
func saysLate(status string) bool {
	endings := []string{"late", "zuspat", "spater", "despues", "deretraso", "inritardo", "atrasado", "tard"}
	for part := range strings.FieldsFuncSeq(status, func(r rune) bool { return unicode.Is(unicode.Dash, r) }) {
		part = bare(part)
		if strings.HasPrefix(part, "enretardde") || slices.ContainsFunc(endings, func(e string) bool { return strings.HasSuffix(part, e) }) {
			return true
		}
	}
	return false
}
