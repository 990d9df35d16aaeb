package cache_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"firejudge/judge/cache"
)

func entries(t *testing.T, dir string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "*", "*"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no entries: %v", err)
	}
	return files
}

func write(t *testing.T, path string, data []byte) string {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestDamageIsAMiss(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"emptied": func([]byte) []byte { return nil },
		"cut":     func(b []byte) []byte { return b[:len(b)-1] },
		"flipped": func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("AC"), []byte("WA")) },
	} {
		dir := t.TempDir()
		c := cache.Open(dir, 1<<20)
		cache.Save(c, "value", "AC")
		c.PutFile("file", write(t, filepath.Join(t.TempDir(), "header"), []byte("AC")))
		if value, _ := cache.Load[string](c, "value"); value != "AC" {
			t.Fatalf("loaded %q", value)
		}
		if _, found := c.File("file"); !found {
			t.Fatal("the file was not kept")
		}
		for _, path := range entries(t, dir) {
			data, _ := os.ReadFile(path)
			write(t, path, damage(data))
		}
		_, valueFound := cache.Load[string](c, "value")
		if _, fileFound := c.File("file"); valueFound || fileFound {
			t.Errorf("%s: found the value %v, the file %v", name, valueFound, fileFound)
		}
	}
}

func TestReadersNeverSeeAPartOfAnEntry(t *testing.T) {
	dir := t.TempDir()
	cache.Save(cache.Open(dir, 1<<30), "shared", make([]byte, 1<<18))
	var judges sync.WaitGroup
	for i := range 4 {
		judges.Go(func() {
			c := cache.Open(dir, 1<<30)
			for range 20 {
				cache.Save(c, "shared", bytes.Repeat([]byte{byte(i)}, 1<<18))
				if got, _ := cache.Load[[]byte](c, "shared"); len(got) != 1<<18 || bytes.Count(got, got[:1]) != len(got) {
					t.Error("read a missing or mixed entry")
				}
			}
		})
	}
	judges.Wait()
}

func TestTheSizeIsBoundedAndOtherFilesAreLeft(t *testing.T) {
	const bound = 100 << 10
	dir := t.TempDir()
	mine := write(t, filepath.Join(dir, "notes"), make([]byte, 2*bound))
	c := cache.Open(dir, bound)
	for i := range 50 {
		cache.Save(c, strconv.Itoa(i), make([]byte, 10<<10))
	}
	c.Close()
	total := 0
	for _, path := range entries(t, dir) {
		data, _ := os.ReadFile(path)
		total += len(data)
	}
	if _, err := os.Stat(mine); err != nil || total > bound {
		t.Errorf("the cache holds %d bytes; the user's file: %v", total, err)
	}
}
