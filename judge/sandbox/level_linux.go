//go:build linux && (amd64 || arm64)

package sandbox

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"firejudge/judge/sandbox/internal/keeper"
)

// confine sets the strongest level at which a trial run works. The trial's keeper stays
// for the first program.
func (b *Box) confine(private []string) error {
	levels := []Level{Landlock, LandlockBasic}
	root := os.Geteuid() == 0
	if root {
		levels = append(levels, SeparateUser, ChrootBasic, SeparateUserBasic, ChrootOnly, SeparateUserOnly)
	}
	var failures []error
	for _, level := range levels {
		b.level = level
		// Even a static shell has to open a file for this.
		_, err := b.shell(": </dev/zero")
		if err == nil {
			return b.checkPrivate(private)
		}
		b.runner.close()
		failures = append(failures, err)
	}
	last := failures[len(failures)-1]
	if root {
		return fmt.Errorf("%w; and as a separate user: %w", failures[0], last)
	}
	return fmt.Errorf("%w, and only root can fall back to a separate user", last)
}

// shell runs a script as a program, and returns what it printed.
func (b *Box) shell(script string, args ...string) (string, error) {
	if b.level.OtherUser() {
		if err := b.scratch.share(); err != nil {
			return "", err
		}
	}
	dir, err := b.Folder()
	if err != nil {
		return "", err
	}
	defer func() { _ = os.Remove(dir) }() // or it goes with the others
	exit, err := b.runner.run(context.Background(), b.level, Command{
		Args:   slices.Concat([]string{"/bin/sh", "-c", script, "sh"}, args),
		Dir:    dir,
		Read:   Readable("/bin/sh"),
		Limits: Limits{CPU: 5 * time.Second, Wall: 5 * time.Second, Memory: 64 << 20, Output: 1 << 20},
	})
	if err != nil {
		return "", err
	}
	if exit.Failed() {
		const format = "a trial run of /bin/sh failed (status %d, signal %d): %.200s"
		return "", fmt.Errorf(format, exit.Code, exit.Signal, strings.TrimSpace(string(exit.Stderr)))
	}
	return string(exit.Stdout), nil
}

// checkPrivate fails if a confined program can enter or open one of the paths.
func (b *Box) checkPrivate(private []string) error {
	if !b.level.ReliesOnModes() {
		return nil
	}
	// The temporary folder is listed for the commands' own folders, which are closed to
	// each other. If it is listed again, it holds something else.
	if i := slices.IndexFunc(private, b.scratch.isIn); i >= 0 {
		private = slices.Concat(private[:i], private[i+1:])
	}
	var paths []string
	for _, path := range private {
		resolved := nearestExisting(path)
		if !b.level.Chrooted() || Beneath(resolved, keeper.SystemFolders) {
			paths = append(paths, resolved)
		}
	}
	const firstOpen = `for path; do if cd "$path" || true <"$path"; then printf %s "$path"; break; fi; done`
	open, err := b.shell(firstOpen, paths...)
	if err != nil || open == "" {
		return err
	}
	return fmt.Errorf("this system can hide files from a program only by their modes, and any user can reach %s; "+
		`keep the cases, solutions, config, cache and results in a folder that is closed with "chmod 700"`, open)
}

// nearestExisting resolves a path or, if it is yet to be made, the folder that it will be under.
func nearestExisting(path string) string {
	path, _ = filepath.Abs(path)
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil && path != filepath.Dir(path) {
		return nearestExisting(filepath.Dir(path))
	}
	return resolved
}

func (s *scratch) isIn(folder string) bool {
	resolved, _ := filepath.EvalSymlinks(folder)
	return resolved == filepath.Dir(s.root)
}
