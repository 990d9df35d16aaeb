package intake

import (
	"errors"
	"fmt"

	"firejudge/judge/internal/files"
)

// Limits on a download. Past them it is refused whole.
const (
	maxDownloadFiles = 500_000
	MaxDownloadSize  = 16 << 30 // of a zip, unpacked
)

// Limits on one student's work. Past them that student is saved.Unreadable.
const (
	MaxSubmissionFiles = 20_000
	MaxSubmissionSize  = 256 << 20 // of their zips, unpacked
	MaxNesting         = 3         // zips within zips
	MaxSources         = 200       // source files, and the headers that they use
	maxSourcesSize     = 4 << 20   // of those together
)

// maxSteps bounds the work of finding which of a student's files need which,
// since it grows faster than their number. It is about a second's worth.
const maxSteps = 30_000_000

// A budget is a files.Budget that can say what it is for.
type budget struct {
	files.Budget
	what string
}

func newBudget(what string, maxFiles int, maxSize uint64) *budget {
	return &budget{files.Budget{MaxFiles: maxFiles, MaxSize: maxSize}, what}
}

func downloadBudget() *budget { return newBudget("a download", maxDownloadFiles, MaxDownloadSize) }

func submissionBudget() *budget {
	return newBudget("a submission", MaxSubmissionFiles, MaxSubmissionSize)
}

func sourceBudget() *budget { return newBudget("one student's sources", MaxSources, maxSourcesSize) }

// spend counts one file.
func (b *budget) spend(size uint64) error { return b.explain(b.Spend(size)) }

// explain words the error of passing the budget. It returns nil for any other.
func (b *budget) explain(err error) error {
	switch {
	case errors.Is(err, files.ErrTooMany):
		return fmt.Errorf("it is past the limit of %d files for %s", b.MaxFiles, b.what)
	case errors.Is(err, files.ErrTooLarge):
		return fmt.Errorf("it is past the limit of %d MiB, unpacked, for %s", b.MaxSize>>20, b.what)
	}
	return nil
}
