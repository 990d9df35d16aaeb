package intake_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/saved"
	"firejudge/judge/judgetest"
)

// A tree maps paths to contents. A path that ends in a slash is an empty folder.
type tree map[string]string

const (
	hello    = "#include <cstdio>\nint main() { std::puts(\"Hello\"); }\n"
	usesGrid = "#include \"grid.h\"\nint main() { return solve(); }\n"
	gridH    = "int solve();\n"
	gridCPP  = "#include <cstdio>\n#include \"grid.h\"\n" +
		"int solve() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); return 0; }\n"
)

// echo returns one of many different programs that read their input.
func echo(version int) string {
	return fmt.Sprintf("#include <iostream>\nint main() { int n%d; std::cin >> n%[1]d; std::cout << n%[1]d; }\n", version)
}

func (files tree) under(dir string) tree {
	moved := tree{}
	for name, text := range files {
		moved[dir+"/"+name] = text
	}
	return moved
}

func (files tree) zip() string { return files.zipWith(func(*zip.FileHeader) {}) }

func (files tree) zipWith(adjust func(*zip.FileHeader)) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		adjust(header)
		if f, err := w.CreateHeader(header); err == nil { // only a name can be refused
			_, _ = f.Write([]byte(files[name]))
		}
	}
	_ = w.Close() // memory takes every write
	return out.String()
}

// write puts the files in a new folder.
func (files tree) write(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	for name, text := range files {
		parent, base := filepath.Split(name)
		err := os.MkdirAll(filepath.Join(dir, parent), fs.ModePerm)
		if err == nil && base != "" {
			err = os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return dir
}

func options(tb testing.TB) intake.ClassOptions {
	return intake.ClassOptions{Languages: judgetest.Config(tb).Languages}
}

// read writes the files and reads the given paths among them.
func (files tree) read(tb testing.TB, o intake.ClassOptions, paths ...string) *intake.Class {
	tb.Helper()
	dir := files.write(tb)
	var full []string
	for _, name := range paths {
		full = append(full, filepath.Join(dir, name))
	}
	class, err := intake.ReadClass(full, o)
	if err != nil {
		tb.Fatal(err)
	}
	return class
}

// submission reads the files as one student's, for whom the teacher chose a main file unless choice is "".
func (files tree) submission(t *testing.T, choice string) intake.Submission {
	t.Helper()
	o := options(t)
	o.Choose = func(id, _ string) (file, key string) { return choice, id }
	s, err := intake.ReadSubmission(filepath.Join(files.under("ann").write(t), "ann"), o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// outcome is the program's files, the main one first, or else the standing.
func outcome(s intake.Submission) string {
	if s.Standing != saved.Graded {
		return string(s.Standing)
	}
	var names []string
	for _, f := range s.Source.Files {
		names = append(names, f.Name)
	}
	for _, f := range s.Source.Spare {
		names = append(names, f.Name)
	}
	slices.Sort(names[1:])
	return strings.Join(names, " ")
}

func summary(class *intake.Class) []string {
	var lines []string
	for _, s := range class.Submissions {
		who := s.ID
		if s.Name != s.ID {
			who += " " + s.Name
		}
		if s.Late {
			who += " late"
		}
		lines = append(lines, who+": "+outcome(s))
	}
	return lines
}
