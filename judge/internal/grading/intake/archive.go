package intake

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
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
	z, err := files.OpenZip(data, n.size, &b.Budget)
	if err != nil {
		return nil, cmp.Or(b.explain(err), errDamaged)
	}
	return zipTree(data, z.File).renamed(n.stem()), nil
}

// entryPath returns where an entry lies, or why it has no place.
func entryPath(f *zip.File) (name string, folder bool, refused string) {
	const longestPath, longestName, deepest = 1000, 240, 40
	name = printableName(f.Name)
	parts := strings.Split(name, "/")
	longName := slices.ContainsFunc(parts, func(part string) bool { return len(part) > longestName })
	switch {
	case files.LeadsOut(name):
		return name, false, "its path leads out of the folder"
	case len(name) > longestPath || len(parts) > deepest || longName:
		return fmt.Sprintf("%.100s...", name), false, "its path is too long"
	}
	return path.Clean(name), strings.HasSuffix(name, "/") || f.Mode().IsDir() || path.Clean(name) == ".", ""
}

func zipTree(data io.ReaderAt, entries []*zip.File) *node {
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
	for _, f := range entries {
		name, folder, refused := entryPath(f)
		switch {
		case refused != "":
			root.children = append(root.children, &node{name: name, skipped: refused})
		case folder:
			folderAt(name)
		default:
			folderAt(path.Dir(name))
			leaves = append(leaves, &node{
				name: name, size: int64(f.UncompressedSize64), skipped: files.WhyNotRegular(f.Mode()),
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

// storedEntry is an uncompressed entry, which can be read at any offset.
type storedEntry struct{ *io.SectionReader }

func (storedEntry) Close() error { return nil }

func openEntry(data io.ReaderAt, f *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if f.Flags&encrypted != 0 {
		return nil, errors.New("it is protected by a password")
	}
	// A zip that is stored as it is can be listed where it lies.
	if f.Method == zip.Store && extension(f.Name) == ".zip" {
		if offset, err := f.DataOffset(); err == nil {
			return storedEntry{io.NewSectionReader(data, offset, int64(f.UncompressedSize64))}, nil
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
