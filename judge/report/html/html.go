// Package html renders a judge.Record as web pages.
package html

import (
	"html"
	"io"

	"firejudge/judge"
	"firejudge/judge/report"
)

// Report writes a whole record as one page.
func Report(w io.Writer, record *judge.Record) error { return write(w, report.Plain.Text(record)) }

// Feedback writes one student's page. The result is nil if there was no program.
func Feedback(w io.Writer, record *judge.Record, student *judge.Student, result *judge.Result) error {
	text := student.Name + ": " + string(student.Standing) + "\n"
	if result != nil {
		text += report.Plain.Failure(record.ForAuthor(result))
	}
	return write(w, text)
}

func write(w io.Writer, text string) error {
	_, err := io.WriteString(w, `<!doctype html><meta charset="utf-8"><pre>`+html.EscapeString(text)+"</pre>\n")
	return err
}
