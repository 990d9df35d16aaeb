package sandbox

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"firejudge/judge/sandbox/internal/keeper"
)

// scratch is the temporary folder that holds every command's own folder.
type scratch struct {
	root string
	lock *flock.Flock // held while the judge lives
	made atomic.Int64 // folders so far
}

const (
	scratchPattern = "firejudge-scratch-*"
	lockName       = "lock"
)

func newScratch() (*scratch, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	parent, err = filepath.EvalSymlinks(parent)
	if err != nil {
		return nil, err
	}
	sweep(parent)
	root, err := os.MkdirTemp(parent, scratchPattern)
	if err != nil {
		return nil, err
	}
	s := &scratch{root: root, lock: flock.New(filepath.Join(root, lockName))}
	err = s.lock.Lock()
	if err != nil {
		s.remove()
		return nil, err
	}
	return s, nil
}

// sweep removes what killed judges left behind.
func sweep(parent string) {
	roots, _ := filepath.Glob(filepath.Join(parent, scratchPattern))
	for _, root := range roots {
		// A judge that is only just starting has not taken its lock yet.
		if info, err := os.Lstat(root); err != nil || !info.IsDir() || time.Since(info.ModTime()) < time.Minute {
			continue
		}
		old := scratch{root: root, lock: flock.New(filepath.Join(root, lockName), flock.SetFlag(os.O_RDONLY))}
		if free, _ := old.lock.TryLock(); free {
			old.remove()
		}
	}
}

// share prepares for commands that run as another user.
func (s *scratch) share() error {
	if err := os.MkdirAll(filepath.Join(s.root, keeper.MountPoint), 0o700); err != nil {
		return err
	}
	return os.Chmod(s.root, 0o711) // to pass through, not to list
}

func (s *scratch) folder(level Level) (string, error) {
	dir := filepath.Join(s.root, rand.Text())
	err := os.Mkdir(dir, 0o700)
	switch {
	case err != nil || !level.OtherUser():
		return dir, err
	case level.ReliesOnModes():
		// Only a command that is granted the folder joins its group.
		group := keeper.FolderID(os.Getpid() + int(s.made.Add(1)))
		return dir, errors.Join(os.Chown(dir, 0, group), os.Chmod(dir, 0o750))
	}
	return dir, os.Chmod(dir, 0o777)
}

// remove leaves to a later sweep whatever it cannot delete now.
func (s *scratch) remove() {
	_ = s.lock.Close()
	_ = os.RemoveAll(s.root)
}
