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

// state changes whenever a source, a stored case or the config does.
func (p *Project) state(paths []string) string {
	solutions, err := p.Solutions(paths)
	parts := []string{fmt.Sprint(err), string(p.Config.Text)}
	for _, s := range solutions {
		parts = append(parts, s.Hash())
	}
	for _, dir := range p.suiteRequest().Folders() {
		_ = filepath.WalkDir(dir.Value+string(filepath.Separator), func(path string, _ fs.DirEntry, _ error) error {
			if !slices.Contains([]string{".in", ".ans"}, strings.ToLower(filepath.Ext(path))) {
				return nil
			}
			if info, err := os.Stat(path); err == nil {
				parts = append(parts, fmt.Sprint(path, info.Size(), info.ModTime()))
			}
			return nil
		})
	}
	return cache.Key(parts...)
}
