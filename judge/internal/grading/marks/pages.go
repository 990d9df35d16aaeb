package marks

import (
	"path"
	"path/filepath"

	"firejudge/judge/internal/saved"
)

// Pages returns the students whose feedback is to be written, and the last
// grading's pages that are no one's now.
func (c Course) Pages(record *saved.Record, exists func(page string) bool) (write []saved.Student, stale []string) {
	last := c.history()
	current := map[string]bool{}
	for _, s := range record.Grading.Students {
		current[s.Page] = true
		if isPage(s.Page) && (!last.of(s.ID).stillExplains(s) || !exists(s.Page)) {
			write = append(write, s)
		}
	}
	if c.Earlier != nil {
		for _, s := range c.Earlier.Grading.Students {
			if isPage(s.Page) && !current[s.Page] {
				stale = append(stale, s.Page)
			}
		}
	}
	return write, stale
}

// stillExplains reports whether the old page has the results behind the
// student's mark, which a new one would lack.
func (p earlierStudent) stillExplains(now saved.Student) bool {
	return p.Judged && now.Standing != saved.Graded && p.Page == now.Page &&
		saved.FormatMark(p.Mark) == saved.FormatMark(now.Mark) && p.Note == now.Note
}

// isPage guards against a saved record that names some other file.
func isPage(name string) bool {
	return filepath.IsLocal(name) && path.Dir(name) == FeedbackFolder && path.Ext(name) == ".html"
}
