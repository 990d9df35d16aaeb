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
func label(roll []*Entrant) {
	namesakes, sharers := map[string]int{}, map[string]int{}
	for _, e := range roll {
		namesakes[e.Name]++
		sharers[e.stem()]++
	}
	for _, e := range roll {
		stem := e.stem()
		if sharers[stem] > 1 || stem == "" {
			stem += "_" + cache.Key(e.ID)[:8]
		}
		e.Page = FeedbackFolder + "/" + stem + ".html"
		if e.Solution != nil {
			if e.Result = e.Name; namesakes[e.Name] > 1 {
				e.Result = fmt.Sprintf("%s (%s)", e.Name, e.ID)
			}
			e.Solution.Name = e.Result
		}
	}
}

// stem is a file name that every system accepts, and that none folds into another.
func (e *Entrant) stem() string {
	text := fmt.Sprintf("%.30s", e.Name)
	if e.ID != e.Name {
		text += fmt.Sprintf(" %.20s", e.ID)
	}
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsNumber(r) }), "-")
}
