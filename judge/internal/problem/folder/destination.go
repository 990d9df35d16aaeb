package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"firejudge/judge/cache"
	"firejudge/judge/internal/files"
)

// manifestFile lists what an export wrote, as sha256sum would. It is how the next
// export tells its own files, which it may replace, from the user's.
const manifestFile = "firejudge-export.sha256"

// Destination is a folder that holds nothing but an earlier export, as it was
// written. Names that begin with a dot, such as .git, are no part of a package
// and are left alone.
type Destination struct {
	dir      string
	stale    map[string]bool
	manifest []byte
}

// NewDestination checks a folder, which need not exist, and changes nothing in it.
func NewDestination(dir string) (*Destination, error) {
	d := &Destination{dir: dir, stale: map[string]bool{}}
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist) && dir != "":
		return d, nil
	case err != nil || !info.IsDir():
		return nil, fmt.Errorf("%q cannot be a folder; choose another for the package", dir)
	}
	folder := os.DirFS(dir)
	text, _ := fs.ReadFile(folder, manifestFile) // without it, every file is the user's
	ours := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		ours[line] = true
	}
	return d, fs.WalkDir(folder, ".", func(name string, e fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case err != nil:
			return fmt.Errorf("cannot read %s: %w", dir, err)
		case hidden && e.IsDir():
			return fs.SkipDir
		case hidden || e.IsDir() || name == manifestFile && e.Type().IsRegular():
			return nil
		case e.Type().IsRegular() && len(ours) > 0:
			if data, err := fs.ReadFile(folder, name); err == nil && ours[manifestLine(name, data)] {
				d.stale[name] = true
				return nil
			}
		}
		return fmt.Errorf("%s is not as an earlier export left it, and could be lost; "+
			"move it away, or choose a new folder", d.path(name))
	})
}

// Warning says if other judges will refuse the folder's name, which they take for the problem's.
func (d *Destination) Warning() string {
	abs, _ := filepath.Abs(d.dir)
	if name := filepath.Base(abs); strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return fmt.Sprintf("Rename the folder %s before you use it: "+
			"the format allows only a to z and digits in its name.", name)
	}
	return ""
}

func (d *Destination) path(name string) string { return filepath.Join(d.dir, filepath.FromSlash(name)) }

func manifestLine(name string, data []byte) string { return cache.Hash(data) + "  " + name + "\n" }

// writeAll adds the files to the manifest first, so that an export that is killed can be repeated.
func (d *Destination) writeAll(contents map[string][]byte) error {
	names := slices.Sorted(maps.Keys(contents))
	from := len(d.manifest)
	for _, name := range names {
		d.manifest = append(d.manifest, manifestLine(name, contents[name])...)
	}
	if err := d.appendToManifest(d.manifest[from:]); err != nil {
		return fmt.Errorf("cannot write in %s: %w", d.dir, err)
	}
	for _, name := range names {
		delete(d.stale, name)
		if err := files.WriteBytes(d.path(name), contents[name]); err != nil {
			return err
		}
	}
	return nil
}

func (d *Destination) appendToManifest(lines []byte) error {
	if err := os.MkdirAll(d.dir, 0o777); err != nil {
		return err
	}
	f, err := os.OpenFile(d.path(manifestFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(lines)
	return errors.Join(err, f.Close())
}

// finish removes what only the earlier export wrote, and the folders that this empties.
func (d *Destination) finish() error {
	for name := range d.stale {
		if err := os.Remove(d.path(name)); err != nil {
			return err
		}
		for dir := path.Dir(name); dir != "." && os.Remove(d.path(dir)) == nil; {
			dir = path.Dir(dir)
		}
	}
	return files.WriteBytes(d.path(manifestFile), d.manifest)
}
