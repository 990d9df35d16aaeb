package marks

import (
	"fmt"
	"strings"
	"unicode"

	"firejudge/judge/cache"
)

// FeedbackFolder holds the students' pages, under the output folder.
const FeedbackFolder = "feedback"

// label gives each student a name for their result and a page that are theirs alone.
func label(roster []*RosterEntry) {
	namesakes := map[string]int{}
	sharers := map[string]int{}
	for _, e := range roster {
		namesakes[e.row.Name]++
		sharers[e.stem()]++
	}
	for _, e := range roster {
		stem := e.stem()
		if sharers[stem] > 1 || stem == "" {
			stem += "_" + cache.Key(e.row.ID)[:8]
		}
		e.student.Page = FeedbackFolder + "/" + stem + ".html"
		e.resultName = e.row.Name
		if namesakes[e.row.Name] > 1 {
			e.resultName = fmt.Sprintf("%s (%s)", e.row.Name, e.row.ID)
		}
	}
}

// stem is a file name that every system accepts, and that none folds into another.
func (e *RosterEntry) stem() string {
	text := fmt.Sprintf("%.30s", e.row.Name)
	if e.row.ID != e.row.Name {
		text += fmt.Sprintf(" %.20s", e.row.ID)
	}
	separates := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsNumber(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), separates), "-")
}
