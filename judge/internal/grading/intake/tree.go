package intake

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"firejudge/judge/internal/files"
)

// A node is a file or a folder, on disk or in a zip. Listing it reads no contents.
type node struct {
	name     string
	folder   bool
	children []*node
	size     int64
	open     func() (io.ReadCloser, error)
	skipped  string // why it is not looked at
	broken   error  // why a folder could not be listed
}

func (n *node) renamed(name string) *node {
	other := *n
	other.name = name
	return &other
}

// label is the name in a list of files.
func (n *node) label() string {
	if n.folder {
		return n.name + "/"
	}
	return n.name
}

// stem is the name without the extension.
func (n *node) stem() string {
	if n.folder {
		return n.name
	}
	return strings.TrimSuffix(stemOf(n.name), ".tar")
}

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// printableName returns a name as printable, composed UTF-8. A zip's other encoding
// is by its standard the IBM PC's, in which different names stay different.
func printableName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '_'
		}
		return r
	}, norm.NFC.String(name))
}

// takenNames counts how often each name was asked for.
type takenNames map[string]int

// claim returns stem+ext, numbered if that is taken.
func (taken takenNames) claim(stem, ext string) string {
	name := stem + ext
	for taken[name] > 0 {
		taken[stem+ext]++
		name = fmt.Sprintf("%s (%d)%s", stem, taken[stem+ext], ext)
	}
	taken[name]++
	return name
}

func (taken takenNames) claimFile(name string) string {
	return taken.claim(strings.TrimSuffix(name, path.Ext(name)), path.Ext(name))
}

// A diskLister lists folders, leaving out the paths in skip.
type diskLister struct {
	skip   []string
	budget *budget
}

func newDisk(skip []string) *diskLister {
	d := &diskLister{budget: downloadBudget()}
	for _, name := range skip {
		if name != "" {
			d.skip = append(d.skip, resolved(name))
		}
	}
	return d
}

func resolved(name string) string {
	name, _ = filepath.Abs(name)
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	return name
}

// root lists a path that the teacher gave, which may be a link.
func (d *diskLister) root(name string) (*node, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, files.Unreadable(name, err)
	}
	if why := files.WhyNotRegular(info.Mode()); why != "" {
		return nil, fmt.Errorf("%s is %s; give a folder, a zip or a source file", name, why)
	}
	absolute, _ := filepath.Abs(name)
	n := diskNode(resolved(name), info).renamed(printableName(filepath.Base(absolute)))
	if n.folder {
		if _, err := d.fill(n, resolved(name)); err != nil {
			return nil, fmt.Errorf("%s: %w; give only the folder that holds the submissions", name, err)
		}
	}
	if n.broken != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, n.broken)
	}
	return n, nil
}

func diskNode(file string, info fs.FileInfo) *node {
	return &node{
		name:    printableName(info.Name()),
		folder:  info.IsDir(),
		size:    info.Size(),
		skipped: files.WhyNotRegular(info.Mode()),
		open:    func() (io.ReadCloser, error) { return os.Open(file) },
	}
}

// fill lists a folder, and says whether it holds nothing but paths to skip.
func (d *diskLister) fill(folder *node, dir string) (allSkipped bool, err error) {
	entries, err := os.ReadDir(dir)
	folder.broken = files.Cause(err)
	for _, entry := range entries {
		file := filepath.Join(dir, entry.Name())
		if slices.Contains(d.skip, file) {
			continue
		}
		if err := d.budget.spend(0); err != nil {
			return false, err
		}
		info, err := entry.Info()
		if err != nil {
			folder.broken = files.Cause(err)
			continue
		}
		child := diskNode(file, info)
		if child.skipped == "" {
			child.skipped = whyJunk(child.name)
		}
		if child.folder && child.skipped == "" {
			allSkipped, err := d.fill(child, file)
			if err != nil {
				return false, err
			}
			if allSkipped {
				continue
			}
		}
		folder.children = append(folder.children, child)
	}
	return len(entries) > 0 && len(folder.children) == 0 && folder.broken == nil, nil
}
