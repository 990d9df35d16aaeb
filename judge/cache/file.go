package cache

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"

	"firejudge/judge/internal/files"
)

// File returns the path of a file that PutFile stored, if it is still intact.
// Such files are for other programs to read, so they outlast this binary.
func (c *Cache) File(key string) (path string, found bool) {
	name, found := c.read(Key("file", key))
	if !found {
		return "", false
	}
	path = filepath.Join(c.dir, string(name))
	if actual, _, err := contentName(key, path); err != nil || actual != string(name) {
		return "", false
	}
	c.touch(string(name))
	return path, true
}

// PutFile moves a file into the cache and returns where it now is: still at
// source, if the cache could not take it.
func (c *Cache) PutFile(key, source string) string {
	name, size, err := contentName(key, source)
	if c == nil || err != nil || size > c.maxSize/4 {
		return source
	}
	path := filepath.Join(c.dir, name)
	if os.Rename(source, path) != nil { // they are on different file systems
		err = files.Write(path, func(w io.Writer) error {
			_, err := copyFile(w, source)
			return err
		})
		if err != nil {
			return source
		}
	}
	c.write(Key("file", key), []byte(name))
	c.addWritten(size)
	return path
}

// contentName puts the checksum in a file's name, so that two judges which make
// different bytes for one key never overwrite what the other is using.
func contentName(key, path string) (name string, size int64, err error) {
	sum := crc32.NewIEEE()
	size, err = copyFile(sum, path)
	return fmt.Sprintf("%s-%08x", key, sum.Sum32()), size, err
}

func copyFile(w io.Writer, path string) (int64, error) {
	f, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer f.Close()
	return io.Copy(w, f)
}
