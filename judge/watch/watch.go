// Package watch notices changes to files. It polls, which unlike the kernel's
// events also sees through editors' renames, links, and folders shared with a
// container.
package watch

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Poll calls changed now, and again whenever state has settled on another value.
// It spends at most a tenth of its idle time looking.
func Poll(ctx context.Context, state func() string, changed func() error) error {
	var handled, seen string
	for first := true; ; first = false {
		started := time.Now()
		now := state()
		pause := max(100*time.Millisecond, 10*time.Since(started))
		// A file that is still being saved differs from one look to the next.
		if first || now != handled && now == seen {
			handled = now
			if err := changed(); err != nil {
				return err
			}
		}
		if seen = now; seen != handled {
			pause /= 4
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

// Stamps describes the files at or under root that have one of the extensions,
// or all of them if none is given.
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
