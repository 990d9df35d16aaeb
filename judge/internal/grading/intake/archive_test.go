package intake_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/saved"
)

// declaring returns a small zip that claims to hold a file of the given size.
func declaring(size uint64) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	header := &zip.FileHeader{Name: "film.mp4", Method: zip.Deflate, UncompressedSize64: size}
	_, _ = w.CreateRaw(header) // memory takes every write
	_ = w.Close()
	return out.String()
}

func nested(zips int) string {
	if zips == 1 {
		return tree{"a.cpp": echo(1)}.zip()
	}
	return tree{"a.zip": nested(zips - 1)}.zipWith(stored)
}

func stored(h *zip.FileHeader) { h.Method = zip.Store }

func many(count int, ext string) tree {
	files := tree{}
	for i := range count {
		files[fmt.Sprint(i, ext)] = ""
	}
	return files
}

// tangled returns many programs, each of which must weigh many helpers of many functions.
func tangled() tree {
	files := tree{"grid.h": gridH}
	for i := range 60 {
		var functions strings.Builder
		for n := range 500 {
			fmt.Fprintf(&functions, "int f%d_%d() {}\n", i, n)
		}
		files[fmt.Sprint("main", i, ".cpp")] = usesGrid
		files[fmt.Sprint("part", i, ".cpp")] = "#include \"grid.h\"\n" + functions.String()
		files[fmt.Sprint("a", i, ".cpp")] = functions.String()
	}
	return files
}

func TestABadArchiveStopsOnlyItsOwner(t *testing.T) {
	t.Parallel()
	one := tree{"a.cpp": echo(1)}
	for reason, files := range map[string]tree{
		"not really a zip":        {"ann.zip": "PK"},
		"a.cpp cannot be read":    {"ann.zip": strings.Replace(one.zipWith(stored), "cin", "cim", 1)},
		"password":                {"ann.zip": one.zipWith(func(h *zip.FileHeader) { h.Flags |= 1 })},
		"a .7z archive":           {"ann.7z": ""},
		"grading.overrides.ann":   {"ann/old.cpp": echo(1), "ann/final.rar": ""},
		"limit of 256 MiB":        {"ann.zip": declaring(intake.MaxSubmissionSize + 1)},
		"limit of 20000 files":    {"ann.zip": many(intake.MaxSubmissionFiles+1, ".txt").zipWith(stored)},
		"limit of 200 files":      {"ann.zip": many(intake.MaxSources+1, ".cpp").zipWith(stored)},
		"too many ways":           {"ann.zip": tangled().zip()},
		"limit of 3 zips":         {"ann.zip": nested(intake.MaxNesting + 1)},
		"the limit for a source;": {"ann.cpp": strings.Repeat(" ", intake.MaxSourceSize+1)},
	} {
		files["bob.zip"] = nested(intake.MaxNesting)
		class := tree{"hw.zip": files.zip()}.read(t, options(t), "hw.zip")
		if diff := cmp.Diff([]string{"ann: unreadable", "bob: a.cpp"}, summary(class)); diff != "" {
			t.Errorf("%s: %s", reason, diff)
		} else if got := class.Submissions[0].Reason; !strings.Contains(got, reason) {
			t.Errorf("the reason is %q, want %q in it", got, reason)
		}
	}
}

func TestOddEntriesAreSkippedAndListed(t *testing.T) {
	t.Parallel()
	archive := tree{
		"../up.cpp": echo(2), "/root.cpp": echo(2), `C:\drive.cpp`: echo(2), "link.cpp": "/etc/passwd", "pipe.cpp": "",
		"Jos\x82\\src\\": "", "Jos\x82\\src\\a.cpp": echo(1), "x": "", "x/\x1b.txt": "",
	}.zipWith(func(h *zip.FileHeader) {
		h.SetMode(map[string]fs.FileMode{"link.cpp": fs.ModeSymlink, "pipe.cpp": fs.ModeNamedPipe}[h.Name])
	})
	dir := tree{"a.zip": archive}.write(t)
	if err := os.Symlink("a.zip", filepath.Join(dir, "b.cpp")); err != nil {
		t.Fatal(err)
	}
	s, err := intake.ReadSubmission(dir, options(t))
	const out, link = "its path leads out of the folder", "a link, which is not followed"
	want := []saved.FileNote{
		{Name: "a.zip/../up.cpp", Skipped: out}, {Name: "a.zip//root.cpp", Skipped: out},
		{Name: "a.zip/C:/drive.cpp", Skipped: out},
		{Name: "a.zip/José/src/a.cpp"}, {Name: "a.zip/link.cpp", Skipped: link},
		{Name: "a.zip/pipe.cpp", Skipped: "not a regular file"},
		{Name: "a.zip/x/_.txt", Skipped: "not a source file"}, {Name: "a.zip/x (2)", Skipped: "not a source file"},
		{Name: "b.cpp", Skipped: link},
	}
	if diff := cmp.Diff(want, s.Files); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

// checkClass holds a class to what grading relies on.
func checkClass(t *testing.T, class *intake.Class) {
	t.Helper()
	ids := map[string]bool{}
	for _, s := range class.Submissions {
		graded := s.Standing == saved.Graded
		used := 0
		consistent := graded == (s.Reason == "") && graded == (len(s.Source.Files) > 0)
		if s.ID == "" || ids[s.ID] || !utf8.ValidString(s.ID+s.Name+s.Reason) || !consistent {
			t.Fatalf("inconsistent: %+v", s)
		}
		ids[s.ID] = true
		for _, f := range s.Files {
			if f.Skipped == "" {
				used++
			}
		}
		offered := s.Source.Files
		for _, f := range s.Source.Spare {
			offered = append(offered, f.File)
		}
		names := map[string]bool{}
		for _, f := range offered {
			names[f.Name] = true
			if !fs.ValidPath(f.Name) {
				t.Fatalf("%q would lie outside the build folder", f.Name)
			}
		}
		if used != len(offered) || used != len(names) {
			t.Fatalf("the files and the program disagree: %+v", s)
		}
	}
}

func fuzzDownload(t *testing.T, o intake.ClassOptions, download string) {
	t.Helper()
	file := filepath.Join(tree{"hw.zip": download}.write(t), "hw.zip")
	if class, err := intake.ReadClass([]string{file}, o); err == nil {
		checkClass(t, class)
	} else if !strings.Contains(err.Error(), file) {
		t.Fatalf("%q does not say where", err)
	}
}

func FuzzArchives(f *testing.F) {
	for _, layout := range layouts {
		f.Add([]byte(layout.files.zipWith(stored)))
	}
	f.Add([]byte(nested(intake.MaxNesting + 3)))
	o := options(f)
	f.Fuzz(func(t *testing.T, download []byte) { fuzzDownload(t, o, string(download)) })
}

func FuzzNamesAndSources(f *testing.F) {
	f.Add("lee_LATE_1_2_main-1.cpp", usesGrid, "lee_LATE_1_3_grid-123e4567-e89b-12d3-a456-426614174000.h", gridH)
	f.Add("A_1_assignsubmission_file_/a.py", "from b import (c,\nd)\nc()", "A_1_assignsubmission_file_b.py", "'''")
	f.Add("anon_x_1_..", "", "_1_2_.zip", project.zip())
	f.Add(`a\A.java`, "package p; class A { void main() { B b; } }", "a/B.java", "package p; record B() {}")
	f.Add("a/a.pas", "uses b; {$I b.inc} begin end.", "a/b.pas", "unit b; (* '")
	f.Add("a/a.c", `#include "../../b.h"`, "a/b.h", `#include "a.c/b.h"`)
	o := options(f)
	f.Fuzz(func(t *testing.T, name, text, otherName, otherText string) {
		fuzzDownload(t, o, tree{name: text, otherName: otherText}.zipWith(stored))
	})
}
