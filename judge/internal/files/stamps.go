package files

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Stamps gives the name, size and time of each file at or under root that has one of
// the extensions, or of every file if none is given.
func Stamps(root string, extensions ...string) (found []string) {
	root, _ = filepath.EvalSymlinks(root) // what is missing has no files
	_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
		if len(extensions) > 0 && !slices.Contains(extensions, strings.ToLower(filepath.Ext(path))) {
			return nil
		}
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			found = append(found, fmt.Sprint(path, info.Size(), info.ModTime()))
		}
		return nil
	})
	return found
}
