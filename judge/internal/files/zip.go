package files

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
)

// The ways to pass a Budget. The caller knows what it is for, and words the advice.
var (
	ErrTooMany  = errors.New("too many files")
	ErrTooLarge = errors.New("too large when unpacked")
)

// A Budget counts files and their bytes against a pair of limits. Several zips may share one.
type Budget struct {
	MaxFiles int
	MaxSize  uint64

	files int
	size  uint64
}

// Spend counts one file.
func (b *Budget) Spend(size uint64) error {
	b.files++
	if b.files > b.MaxFiles {
		return ErrTooMany
	}
	if size > b.MaxSize-b.size {
		return ErrTooLarge
	}
	b.size += size
	return nil
}

// OpenZip lists a zip that anyone may have made, and counts its entries against the
// budget. The sizes that they declare can be trusted, since archive/zip holds each
// file to its own. Before using an entry, ask LeadsOut and WhyNotRegular.
func OpenZip(data io.ReaderAt, size int64, budget *Budget) (*zip.Reader, error) {
	// The whole table of contents is loaded before it can be counted.
	const bytesPerEntry = 300
	limited := &limitedReaderAt{data, int64(budget.MaxFiles) * bytesPerEntry}
	z, err := zip.NewReader(limited, size)
	if limited.left < 0 {
		return nil, ErrTooMany
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	limited.left = math.MaxInt64
	for _, f := range z.File {
		if err := budget.Spend(f.UncompressedSize64); err != nil {
			return nil, err
		}
		f.Name = strings.ReplaceAll(f.Name, `\`, "/") // as some Windows tools write it
	}
	return z, nil
}

// limitedReaderAt fails once too much has been read.
type limitedReaderAt struct {
	io.ReaderAt
	left int64
}

func (r *limitedReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	r.left -= int64(len(p))
	if r.left < 0 {
		return 0, io.ErrShortBuffer
	}
	return r.ReaderAt.ReadAt(p, offset)
}

// LeadsOut reports whether the name of a zip's entry is absolute, names a drive, or goes up a folder.
func LeadsOut(name string) bool {
	parts := strings.Split(name, "/")
	drive := len(parts[0]) == 2 && parts[0][1] == ':'
	return strings.HasPrefix(name, "/") || drive || slices.Contains(parts, "..")
}

// WhyNotRegular says what something is if it is neither a file nor a folder, or else returns "".
func WhyNotRegular(mode fs.FileMode) string {
	switch {
	case mode&fs.ModeSymlink != 0:
		return "a link, which is not followed"
	case !mode.IsRegular() && !mode.IsDir():
		return "not a regular file"
	}
	return ""
}
