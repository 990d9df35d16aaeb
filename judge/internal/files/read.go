package files

import (
	"errors"
	"fmt"
	"io/fs"
)

// Cause returns an error without the operation and path that the system adds, for
// a message that names the file as its user knows it.
func Cause(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}

// Unreadable says which file could not be read, and why.
func Unreadable(name string, err error) error {
	return fmt.Errorf("cannot read %s: %w", name, Cause(err))
}

// Stat refuses a file of more than most bytes, and a pipe or device, which might never end.
func Stat(files fs.FS, name string, most int64) (fs.FileInfo, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > most:
		return nil, fmt.Errorf("it is larger than %d MiB, the limit for such a file; make it smaller or split it", most>>20)
	}
	return info, nil
}
