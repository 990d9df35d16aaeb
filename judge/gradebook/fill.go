package gradebook

import (
	"bytes"
	"fmt"
	"html"
	"maps"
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

// Fill returns the file as it was read, but for the marks of the students in
// entries, which is keyed by Row.ID. Excused rows stay as they are. A comment
// replaces only an empty cell or an earlier comment of ours.
func (b *Book) Fill(entries map[string]Entry) []byte {
	s := b.sheet
	out := splicer{sheet: s}
	adding := b.mark == len(s.roles)
	if adding {
		out.set(s.header, map[int]string{b.mark: b.Column})
	}
	for _, st := range b.students {
		values := map[int]string{}
		if adding {
			values[b.mark] = ""
		}
		if entry, ok := entries[st.ID]; ok && !st.Excused {
			was := st.record.at(b.mark)
			if mark, ok := parseNumber(was); !ok || mark != entry.Mark || mayBeThousands(was) {
				values[b.mark] = formatMark(entry.Mark, b.decimal)
			}
			was, comment := st.record.at(b.comment), commentHTML(entry.Comment)
			if b.comment != absent && comment != was && (was == "" || strings.HasPrefix(was, marker)) {
				values[b.comment] = comment
			}
		}
		out.set(st.record, values)
	}
	out.copyTo(len(s.text))
	return s.encode(out.text.Bytes())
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

// A splicer copies a sheet's text from top to bottom, replacing cells on the way.
type splicer struct {
	sheet  *sheet
	text   bytes.Buffer
	copied int
}

func (p *splicer) copyTo(offset int) {
	p.text.Write(p.sheet.text[p.copied:offset])
	p.copied = offset
}

// set gives new values to columns of r, lengthening a row that stops short.
func (p *splicer) set(r record, values map[int]string) {
	last := len(r.cells) - 1
	for _, column := range slices.Sorted(maps.Keys(values)) {
		value := values[column]
		quote := strings.ContainsAny(value, "\" \r\n"+string(p.sheet.sep))
		c := r.cells[min(column, len(r.cells)-1)]
		if column < len(r.cells) {
			p.copyTo(c.start)
			p.copied = c.end
			quote = quote || c.start < c.end && p.sheet.text[c.start] == '"'
		} else {
			p.copyTo(c.end)
			p.text.WriteString(strings.Repeat(string(p.sheet.sep), column-last))
			last = column
		}
		if quote {
			value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
		}
		p.text.WriteString(value)
	}
}
