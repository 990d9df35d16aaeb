package gradebook

import (
	"bytes"
	"maps"
	"slices"
	"strings"
)

// A cellEditor copies a file's text from top to bottom, replacing cells on the way.
type cellEditor struct {
	file   *csvFile
	text   bytes.Buffer
	copied int
}

func (e *cellEditor) copyTo(offset int) {
	e.text.Write(e.file.text[e.copied:offset])
	e.copied = offset
}

// set gives new values to columns of r, lengthening a row that stops short.
func (e *cellEditor) set(r record, values map[int]string) {
	last := len(r.cells) - 1
	for _, column := range slices.Sorted(maps.Keys(values)) {
		c := r.cells[min(column, len(r.cells)-1)]
		if column < len(r.cells) {
			e.copyTo(c.start)
			e.copied = c.end
		} else {
			e.copyTo(c.end)
			e.text.WriteString(strings.Repeat(string(e.file.sep), column-last))
			last = column
		}
		e.text.WriteString(e.file.quote(values[column], r, column))
	}
}

// source returns a cell as the file spells it, with any quotes and any spaces before it.
func (s *csvFile) source(r record, column int) []byte {
	if column >= len(r.cells) {
		return nil
	}
	c := r.cells[column]
	start := len(bytes.TrimRight(s.text[:c.start], " "))
	return s.text[start:c.end]
}

// quote quotes a cell's new value if it needs that, or if the old one was quoted.
func (s *csvFile) quote(value string, r record, column int) string {
	wasQuoted := bytes.HasPrefix(bytes.TrimLeft(s.source(r, column), " "), []byte(`"`))
	if wasQuoted || strings.ContainsAny(value, "\" \r\n"+string(s.sep)) {
		return `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
	}
	return value
}

// lineEnd returns what ends the row of headings.
func (s *csvFile) lineEnd() string {
	rest := s.text[s.header.cells[len(s.header.cells)-1].end:]
	for _, end := range []string{"\r\n", "\r"} {
		if bytes.HasPrefix(rest, []byte(end)) {
			return end
		}
	}
	return "\n"
}
