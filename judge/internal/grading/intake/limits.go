package intake

import "fmt"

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

// A budget counts files and bytes against a pair of limits.
type budget struct {
	what             string
	files, mostFiles int
	size, mostSize   uint64
}

func downloadBudget() *budget {
	return &budget{what: "a download", mostFiles: maxDownloadFiles, mostSize: MaxDownloadSize}
}

func submissionBudget() *budget {
	return &budget{what: "a submission", mostFiles: MaxSubmissionFiles, mostSize: MaxSubmissionSize}
}

func sourceBudget() *budget {
	return &budget{what: "one student's sources", mostFiles: MaxSources, mostSize: maxSourcesSize}
}

// spend counts one file.
func (b *budget) spend(size uint64) error {
	b.files++
	if b.files > b.mostFiles {
		return b.tooMany()
	}
	if size > b.mostSize-b.size {
		return fmt.Errorf("it is past the limit of %d MiB, unpacked, for %s", b.mostSize>>20, b.what)
	}
	b.size += size
	return nil
}

func (b *budget) tooMany() error {
	return fmt.Errorf("it is past the limit of %d files for %s", b.mostFiles, b.what)
}
