package marks

import (
	"fmt"
	"strings"

	"firejudge/judge"
	"firejudge/judge/gradebook"
)

// Entries returns what goes into the gradebook, by row.
func (r Register) Entries(record *judge.Record) map[string]gradebook.Entry {
	entries, results := map[string]gradebook.Entry{}, record.ByName()
	for _, s := range record.Grading.Students {
		if s.Mark != nil && !s.NotInGradebook {
			entries[s.ID] = gradebook.Entry{Mark: *s.Mark, Comment: comment(record, &s, results[s.Result])}
		}
	}
	return entries
}

func comment(record *judge.Record, s *judge.Student, result *judge.Result) string {
	var sentences []string
	if result != nil && result.Verdict.Earned() {
		var groups []string
		for _, g := range record.Suite.GroupResults(result) {
			groups = append(groups, g.Name+": "+g.Verdict.Meaning())
		}
		if sentences = append(sentences, strings.Join(groups, ", ")+"."); result.Diagnosis != nil {
			sentences = append(sentences, result.Diagnosis.Message)
		}
	}
	if s.Penalty > 0 {
		sentences = append(sentences, fmt.Sprintf("Late: %.4g%% off.", s.Penalty*100))
	}
	if s.Overridden {
		sentences = append(sentences, "The mark was set by the teacher.")
	}
	return strings.TrimSpace(strings.Join(append(sentences, s.Note), " "))
}
