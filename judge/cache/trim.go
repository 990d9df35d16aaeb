package cache

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Close brings the cache back within its size.
func (c *Cache) Close() {
	if c != nil && c.written.Load() > 0 {
		c.trim()
	}
}

func (c *Cache) addWritten(size int64) {
	if c.written.Add(size) > c.maxSize/4 {
		c.trim()
	}
}

// trim removes the entries that have held the most space for the longest
// without being used. A stored result thus outlives the build behind it.
func (c *Cache) trim() {
	c.trimming.Lock()
	defer c.trimming.Unlock()
	c.written.Store(0)
	entries, _ := os.ReadDir(c.dir)
	var files []fs.FileInfo
	var total int64
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
			total += info.Size()
		}
	}
	if total <= c.maxSize {
		return
	}
	now := time.Now()
	waste := func(f fs.FileInfo) float64 { return now.Sub(f.ModTime()).Seconds() * float64(f.Size()) }
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return cmp.Compare(waste(b), waste(a)) })
	for i := 0; i < len(files) && total > c.maxSize; i++ {
		if os.Remove(filepath.Join(c.dir, files[i].Name())) == nil {
			total -= files[i].Size()
		}
	}
}
