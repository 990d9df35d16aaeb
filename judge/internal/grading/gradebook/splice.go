package gradebook

import (
	"bytes"
	"maps"
	"slices"
	"strings"
)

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
		c := r.cells[min(column, len(r.cells)-1)]
		if column < len(r.cells) {
			p.copyTo(c.start)
			p.copied = c.end
		} else {
			p.copyTo(c.end)
			p.text.WriteString(strings.Repeat(string(p.sheet.sep), column-last))
			last = column
		}
		p.text.WriteString(p.sheet.spell(values[column], r, column))
	}
}

// source returns a cell as the file spells it, with any quotes and any spaces before it.
func (s *sheet) source(r record, column int) []byte {
	if column >= len(r.cells) {
		return nil
	}
	c := r.cells[column]
	start := len(bytes.TrimRight(s.text[:c.start], " "))
	return s.text[start:c.end]
}

// spell quotes a cell's new value if it needs that, or if the old one was quoted.
func (s *sheet) spell(value string, r record, column int) string {
	wasQuoted := bytes.HasPrefix(bytes.TrimLeft(s.source(r, column), " "), []byte(`"`))
	if wasQuoted || strings.ContainsAny(value, "\" \r\n"+string(s.sep)) {
		return `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
	}
	return value
}

// lineEnd returns what ends the row of headings.
func (s *sheet) lineEnd() string {
	rest := s.text[s.header.cells[len(s.header.cells)-1].end:]
	for _, end := range []string{"\r\n", "\r"} {
		if bytes.HasPrefix(rest, []byte(end)) {
			return end
		}
	}
	return "\n"
}
