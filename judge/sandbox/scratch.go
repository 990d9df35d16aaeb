package sandbox

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// scratch is the temporary folder that holds every command's own folder.
type scratch struct {
	root   string
	lock   *flock.Flock // held while the judge lives
	shared bool         // commands run as another user
}

const (
	scratchPattern = "firejudge-scratch-*"
	lockName       = "lock"
)

func newScratch(shared bool) (*scratch, error) {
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
	s := &scratch{root, flock.New(filepath.Join(root, lockName)), shared}
	err = s.lock.Lock()
	if err == nil && shared {
		err = os.Chmod(root, 0o711) // to pass through, not to list
	}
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

func (s *scratch) folder() (string, error) {
	dir := filepath.Join(s.root, rand.Text())
	err := os.Mkdir(dir, 0o700)
	if err == nil && s.shared {
		err = os.Chmod(dir, 0o777)
	}
	return dir, err
}

// remove leaves to a later sweep whatever it cannot delete now.
func (s *scratch) remove() {
	_ = s.lock.Close()
	_ = os.RemoveAll(s.root)
}
