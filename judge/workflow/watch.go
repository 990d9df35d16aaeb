package workflow

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"firejudge/judge/cache"
	"firejudge/judge/icpc"
)

// Watch calls changed now, and again whenever what a run reads is different,
// with the project read afresh or the reason why it cannot be. It polls, which
// unlike the kernel's events also sees through editors' renames, links, and
// folders shared with a container.
func (p *Project) Watch(ctx context.Context, paths []string, changed func(*Project, error) error) error {
	var judged, seen string
	for {
		started := time.Now()
		now, err := Open(p.bundle, p.settings)
		state := fmt.Sprint(err)
		if err == nil {
			state = now.state(paths)
		}
		pause := max(100*time.Millisecond, 10*time.Since(started))
		// A file that is still being saved differs from one look to the next.
		if state != judged && (state == seen || judged == "") {
			judged = state
			if err = changed(now, err); now != nil {
				now.Close()
			}
			if err != nil {
				return err
			}
		}
		if seen = state; seen != judged {
			pause /= 4
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

// state changes whenever a source, a stored case, the package or the config does.
func (p *Project) state(paths []string) string {
	parts := []string{string(p.Config.Text)}
	if p.settings.Problem != "" {
		for _, part := range icpc.Parts(p.settings.Problem) {
			parts = append(parts, stamps(part)...)
		}
		if len(paths) == 0 {
			return cache.Key(parts...)
		}
	}
	solutions, err := p.Solutions(paths)
	parts = append(parts, fmt.Sprint(err))
	for _, s := range solutions {
		parts = append(parts, s.Hash())
	}
	for _, dir := range p.suiteRequest().Folders() {
		parts = append(parts, stamps(dir.Value, ".in", ".ans")...)
	}
	return cache.Key(parts...)
}

// stamps describes the files at or under root that have one of the extensions,
// or all of them if none is given.
func stamps(root string, extensions ...string) (found []string) {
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
