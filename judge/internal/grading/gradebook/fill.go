package gradebook

import (
	"bytes"
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"
)

// marker begins each of our comments, so that a regrade can tell them from the
// teacher's. It also keeps a spreadsheet from taking one for a formula.
const marker = "firejudge: "

// An Entry is what one student gets.
type Entry struct {
	Mark    float64 // written to two decimals
	Comment string  // plain text; only Moodle has a place for it
	Blank   bool    // erase the cell, where the LMS lets an upload do that
}

// Fill returns the whole class with the marks in entries, which is keyed by
// Row.ID, so it can be the next grading's gradebook. An LMS's export loses every
// column but the marks and who the student is; a worksheet or a list loses nothing.
//
// Excused and locked rows stay as they are. A comment replaces only an empty
// cell or an earlier comment of ours.
func (b *Book) Fill(entries map[string]Entry) []byte {
	if b.fillColumns != nil {
		return b.extract(b.fillColumns, b.students, entries)
	}
	s := b.file
	out := cellEditor{file: s}
	adding := b.mark == len(s.roles)
	if adding {
		out.set(s.header, map[int]string{b.mark: b.Column})
	}
	for _, st := range b.students {
		values := b.newCells(st, entries)
		if _, marked := values[b.mark]; adding && !marked {
			values[b.mark] = ""
		}
		out.set(st.record, values)
	}
	out.copyTo(len(s.text))
	return s.encode(out.text.Bytes())
}

// Upload is Fill with only the students who get an entry, or nil if no LMS
// imports the file. No cell means "leave this mark alone" to Canvas, so any other
// row would undo a mark that was entered after the export.
func (b *Book) Upload(entries map[string]Entry) []byte {
	if b.uploadColumns == nil {
		return nil
	}
	marked := slices.DeleteFunc(slices.Clone(b.students), func(st student) bool {
		_, ok := st.entryIn(entries)
		return !ok
	})
	return b.extract(b.uploadColumns, marked, entries)
}

func (st student) entryIn(entries map[string]Entry) (Entry, bool) {
	entry, ok := entries[st.ID]
	return entry, ok && !st.Excused && !st.Locked
}

// newCells returns the cells of a student's row that change, by column.
func (b *Book) newCells(st student, entries map[string]Entry) map[int]string {
	values := map[int]string{}
	entry, ok := st.entryIn(entries)
	if !ok {
		return values
	}
	switch {
	case entry.Blank:
		values[b.mark] = ""
	case st.Mark == nil || *st.Mark != entry.Mark || mayBeThousands(st.Cell):
		values[b.mark] = formatMark(entry.Mark, b.decimal)
	}
	was := st.record.at(b.comment)
	comment := commentHTML(entry.Comment)
	if b.comment != absent && comment != was && (was == "" || strings.HasPrefix(was, marker)) {
		values[b.comment] = comment
	}
	return values
}

// extract writes those columns of those students. It leaves out any title or
// row of averages, which an LMS would take for the headings or for a student.
func (b *Book) extract(columns []int, students []student, entries map[string]Entry) []byte {
	s := b.file
	lineEnd := s.lineEnd()
	var out bytes.Buffer
	writeRow := func(r record, values map[int]string) {
		for i, column := range columns {
			if i > 0 {
				out.WriteByte(s.sep)
			}
			if value, changed := values[column]; changed {
				out.WriteString(s.quote(value, r, column))
			} else {
				out.Write(s.source(r, column))
			}
		}
		out.WriteString(lineEnd)
	}
	writeRow(s.header, nil)
	for _, r := range b.preamble {
		writeRow(r, nil)
	}
	for _, st := range students {
		writeRow(st.record, b.newCells(st, entries))
	}
	return s.encode(out.Bytes())
}

// commentHTML writes text as one line of ASCII, which means the same in
// whatever code page the file has.
func commentHTML(text string) string {
	text = strings.TrimSpace(text)
	if text == "" {
		return ""
	}
	var out strings.Builder
	for _, r := range html.EscapeString(text) {
		switch {
		case r == '\n':
			out.WriteString("<br>")
		case r == '\t':
			out.WriteByte(' ')
		case unicode.IsControl(r):
		case r > unicode.MaxASCII:
			fmt.Fprintf(&out, "&#%d;", r)
		default:
			out.WriteRune(r)
		}
	}
	return marker + out.String()
}
