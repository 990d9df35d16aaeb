package files_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"firejudge/judge/internal/files"
)

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "marks")
	if err := files.WriteBytes(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	requireOld := func(when string) {
		if text, err := os.ReadFile(path); string(text) != "old" {
			t.Errorf("%s the file holds %.20q: %v", when, text, err)
		}
	}
	full := errors.New("disk full")
	err := files.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Repeat("more than a buffer holds", 10_000))
		requireOld("halfway,")
		return errors.Join(err, full)
	})
	requireOld("afterwards,")
	if left, _ := os.ReadDir(dir); !errors.Is(err, full) || len(left) != 1 {
		t.Errorf("error %v, files %v", err, left)
	}
}
