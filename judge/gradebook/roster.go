package gradebook

import (
	"cmp"
	"slices"
)

func (b *Book) readRoster(column string) error {
	s := b.sheet
	var choices []choice
	for i, c := range s.header.cells {
		if c.value != "" && !s.identifies(i) {
			choices = append(choices, choice{column: i, heading: c.value, likely: s.takesMarks(i)})
		}
	}
	if len(choices) == 0 {
		b.mark, b.Column = len(s.roles), cmp.Or(column, "Mark")
	} else if err := b.choose(choices, column); err != nil {
		return err
	}
	// Spreadsheets write semicolons where the comma is taken by decimals.
	usual := byte('.')
	if s.sep == ';' {
		usual = ','
	}
	b.decimal = decimalMark(s.records, choices, usual)

	for _, r := range s.records {
		id := cmp.Or(wholeNumber(s.firstOf(r, plainID, identifier, sisID, login, email)), s.nameIn(r))
		if id != "" && !s.isRemark(r) {
			b.students = append(b.students, b.newStudent(r, id))
		}
	}
	return nil
}

// takesMarks reports whether the column can be filled without being named: no
// words are lost, and either its heading says so or it is empty.
func (s *sheet) takesMarks(column int) bool {
	return !slices.ContainsFunc(s.records, func(r record) bool {
		_, isMark := parseNumber(r.at(column))
		return r.at(column) != "" && (s.roles[column] != grade || !isMark && bare(r.at(column)) != "ex")
	})
}

// identifies reports whether the column says who a student is.
func (s *sheet) identifies(column int) bool {
	return slices.Contains([]role{identifier, plainID, sisID, login, email, fullName, firstName, lastName, section, team}, s.roles[column])
}

// firstOf returns the first cell of r in these roles that holds something.
func (s *sheet) firstOf(r record, roles ...role) string {
	for _, role := range roles {
		if value := r.at(s.column(role)); value != "" {
			return value
		}
	}
	return ""
}
