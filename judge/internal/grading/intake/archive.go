package intake

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"slices"
	"strings"

	"firejudge/judge/internal/files"
)

var archiveExtensions = []string{".zip", ".rar", ".7z", ".tar", ".tgz", ".tbz2", ".txz", ".zipx"}

// archiveKind returns the extension of an archive, or "" for anything else.
func (n *node) archiveKind() string {
	switch ext := extension(n.name); {
	case n.folder:
		return ""
	case slices.Contains(archiveExtensions, ext):
		return ext
	case extension(stemOf(n.name)) == ".tar":
		return ".tar" + ext
	}
	return ""
}

func (n *node) container() bool { return n.folder || n.archiveKind() != "" }

var errDamaged = errors.New("it is damaged, or not really a zip")

// An unpacker lists zips, and keeps them open so that their files can be read.
type unpacker struct {
	opened []io.Closer
	held   int64 // bytes of zips that had to be inflated into memory
}

func (u *unpacker) close() {
	for _, c := range u.opened {
		c.Close()
	}
}

// unpack returns an archive as a folder named by its stem.
func (u *unpacker) unpack(n *node, b *budget) (*node, error) {
	if kind := n.archiveKind(); kind != ".zip" {
		return nil, fmt.Errorf("it is a %s archive, and only zips are read", kind)
	}
	file, err := n.open()
	if err != nil {
		return nil, files.Cause(err)
	}
	u.opened = append(u.opened, file)
	data, seekable := file.(io.ReaderAt)
	if !seekable {
		if n.size > MaxSubmissionSize-u.held {
			return nil, fmt.Errorf("it is past the limit of %d MiB for zips within a zip", MaxSubmissionSize>>20)
		}
		u.held += n.size
		whole := make([]byte, n.size)
		if _, err := io.ReadFull(file, whole); err != nil {
			return nil, errDamaged
		}
		data = bytes.NewReader(whole)
	}
	files, err := listZip(data, n.size, b)
	if err != nil {
		return nil, err
	}
	return zipTree(data, files).renamed(n.stem()), nil
}

// metered fails once too much has been read.
type metered struct {
	io.ReaderAt
	left int64
}

func (m *metered) ReadAt(p []byte, offset int64) (int, error) {
	m.left -= int64(len(p))
	if m.left < 0 {
		return 0, io.ErrShortBuffer
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// listZip checks the sizes that a zip declares; archive/zip holds each file to its own.
func listZip(data io.ReaderAt, size int64, b *budget) ([]*zip.File, error) {
	// The whole table of contents is loaded before it can be counted.
	const bytesPerEntry = 300
	meter := &metered{data, int64(b.mostFiles) * bytesPerEntry}
	z, err := zip.NewReader(meter, size)
	switch {
	case meter.left < 0:
		return nil, b.tooMany()
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, errDamaged
	}
	meter.left = math.MaxInt64
	for _, f := range z.File {
		if err := b.spend(f.UncompressedSize64); err != nil {
			return nil, err
		}
	}
	return z.File, nil
}

// entryPath returns where an entry lies, or why it has no place.
func entryPath(f *zip.File) (name string, folder bool, refused string) {
	const longestPath, longestName, deepest = 1000, 240, 40
	name = strings.ReplaceAll(printableName(f.Name), `\`, "/")
	parts := strings.Split(name, "/")
	drive := len(parts[0]) == 2 && parts[0][1] == ':'
	longName := slices.ContainsFunc(parts, func(part string) bool { return len(part) > longestName })
	switch {
	case strings.HasPrefix(name, "/") || drive || slices.Contains(parts, ".."):
		return name, false, "its path leads out of the folder"
	case len(name) > longestPath || len(parts) > deepest || longName:
		return fmt.Sprintf("%.100s...", name), false, "its path is too long"
	}
	return path.Clean(name), strings.HasSuffix(name, "/") || f.Mode().IsDir() || path.Clean(name) == ".", ""
}

func zipTree(data io.ReaderAt, files []*zip.File) *node {
	root := &node{folder: true}
	folders := map[string]*node{".": root}
	taken := takenNames{}
	var folderAt func(name string) *node
	folderAt = func(name string) *node {
		if folders[name] == nil {
			n := &node{name: path.Base(name), folder: true, skipped: whyJunk(path.Base(name))}
			parent := folderAt(path.Dir(name))
			parent.children = append(parent.children, n)
			folders[name] = n
			taken[name] = 1
		}
		return folders[name]
	}
	// Folders come first, so that it is a file that gives way when names clash.
	var leaves []*node
	for _, f := range files {
		switch name, folder, refused := entryPath(f); {
		case refused != "":
			root.children = append(root.children, &node{name: name, skipped: refused})
		case folder:
			folderAt(name)
		default:
			folderAt(path.Dir(name))
			leaves = append(leaves, &node{
				name: name, size: int64(f.UncompressedSize64), skipped: whyNotRegular(f.Mode()),
				open: func() (io.ReadCloser, error) { return openEntry(data, f) },
			})
		}
	}
	for _, n := range leaves {
		parent := folders[path.Dir(n.name)]
		n.name = path.Base(taken.claimFile(n.name))
		if n.skipped == "" {
			n.skipped = whyJunk(n.name)
		}
		parent.children = append(parent.children, n)
	}
	for _, n := range folders {
		slices.SortStableFunc(n.children, func(a, b *node) int { return strings.Compare(a.name, b.name) })
	}
	return root
}

type section struct{ *io.SectionReader }

func (section) Close() error { return nil }

func openEntry(data io.ReaderAt, f *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if f.Flags&encrypted != 0 {
		return nil, errors.New("it is protected by a password")
	}
	// A zip that is stored as it is can be listed where it lies.
	if f.Method == zip.Store && extension(f.Name) == ".zip" {
		if offset, err := f.DataOffset(); err == nil {
			return section{io.NewSectionReader(data, offset, int64(f.UncompressedSize64))}, nil
		}
	}
	file, err := f.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fmt.Errorf("it is compressed by an unusual method (number %d)", f.Method)
	}
	if err != nil {
		return nil, errDamaged
	}
	return file, nil
}
