// Package cache keeps things that can be made again: builds, generated cases and
// results. Entries are checksummed and published atomically, so judges can share
// a cache, and one that is damaged, read-only or full costs only time. For that
// reason nothing here returns an error.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/gob"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"firejudge/judge/internal/files"
)

// Cache is a folder of entries. A nil Cache holds nothing.
type Cache struct {
	dir      string
	maxSize  int64
	written  atomic.Int64 // since the last trim
	trimming sync.Mutex
}

// Open returns the cache under dir, which Close keeps within maxSize bytes.
func Open(dir string, maxSize int64) *Cache {
	// A folder of our own, so that trimming never meets a user's file.
	dir, err := filepath.Abs(filepath.Join(dir, "firejudge-entries"))
	if err != nil || os.MkdirAll(dir, 0o700) != nil {
		return nil
	}
	dir, err = filepath.EvalSymlinks(dir)
	if err != nil {
		return nil
	}
	return &Cache{dir: dir, maxSize: maxSize}
}

// Key returns a name for whatever the parts determine.
func Key(parts ...string) string {
	h := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(h, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(h.Sum(nil))
}

// Hash returns the SHA-256 of data, in hexadecimal.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// binaryID identifies the running binary by its first bytes, which hold Go's build
// ID. Another build may compute or lay out values differently.
var binaryID = sync.OnceValue(func() string {
	path, _ := os.Executable()
	f, err := os.Open(path)
	if err != nil {
		return time.Now().String()
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, 32<<10))
	return Hash(head)
})

func checksum(name string, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(name)), crc32.IEEETable, data)
}

// Load returns the value that this same binary saved under key.
func Load[T any](c *Cache, key string) (value T, found bool) {
	data, found := c.read(Key(binaryID(), key))
	if !found || gob.NewDecoder(bytes.NewReader(data)).Decode(&value) != nil {
		return *new(T), false
	}
	return value, true
}

// Save stores a value for Load.
func Save[T any](c *Cache, key string, value T) {
	var data bytes.Buffer
	if c != nil && gob.NewEncoder(&data).Encode(value) == nil {
		c.write(Key(binaryID(), key), data.Bytes())
	}
}

func (c *Cache) read(name string) ([]byte, bool) {
	if c == nil {
		return nil, false
	}
	data, err := os.ReadFile(filepath.Join(c.dir, name))
	end := len(data) - crc32.Size
	if err != nil || end < 0 || checksum(name, data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, false
	}
	c.touch(name)
	return data[:end], true
}

func (c *Cache) write(name string, data []byte) {
	data = binary.BigEndian.AppendUint32(data, checksum(name, data))
	if files.WriteBytes(filepath.Join(c.dir, name), data) == nil {
		c.addWritten(int64(len(data)))
	}
}

// touch marks an entry as recently used.
func (c *Cache) touch(name string) {
	_ = os.Chtimes(filepath.Join(c.dir, name), time.Time{}, time.Now())
}
