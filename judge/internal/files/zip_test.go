package files

import (
	"archive/zip"
	"bytes"
	"errors"
	"testing"
)

func TestZipsShareABudget(t *testing.T) {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	_, err := w.CreateRaw(&zip.FileHeader{Name: `src\a.c`, UncompressedSize64: 10})
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	for budget, want := range map[*Budget]error{
		{MaxFiles: 100, MaxSize: 20}:            nil,
		{MaxFiles: 100, MaxSize: 19}:            ErrTooLarge,
		{MaxFiles: 100, MaxSize: 20, files: 99}: ErrTooMany,
	} {
		reader := bytes.NewReader(data.Bytes())
		z, err := OpenZip(reader, reader.Size(), budget)
		if err != nil || z.File[0].Name != "src/a.c" {
			t.Fatalf("the first zip gave %v, %v", z, err)
		}
		if _, err := OpenZip(reader, reader.Size(), budget); !errors.Is(err, want) {
			t.Errorf("the second zip gave %v with %+v, want %v", err, budget, want)
		}
	}
}

func TestLeadsOut(t *testing.T) {
	for name, want := range map[string]bool{"/a": true, "C:/a": true, "a/../b": true, "a..b/c": false, "./a": false} {
		if LeadsOut(name) != want {
			t.Errorf("LeadsOut(%q) is not %v", name, want)
		}
	}
}
