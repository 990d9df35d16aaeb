package intake_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/judgetest"
)

func TestSourcesTakeOnlyTheirOwnHeaders(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"mine/-it's 火!.CPP": {Data: []byte(`#include "LIB\Grid.h"
			#include "other.cpp"
			#include "sample.ans"
			#include "../outside.h"
			#include "link.h"
			#include "absent/absent.h"`)},
		"mine/lib/grid.h":     {Data: []byte("#include \"../cell.hpp\"\n#include \"grid.h\"")},
		"mine/cell.hpp":       {},
		"mine/unused.h":       {},
		"mine/other.cpp":      {},
		"mine/sample.ans":     {},
		"mine/._other.cpp":    {},
		"mine/__MACOSX/a.cpp": {},
		"outside.h":           {},
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("sample.ans", filepath.Join(dir, "mine", "link.h")); err != nil {
		t.Fatal(err)
	}
	solutions, err := intake.Sources(filepath.Join(dir, "mine"), judgetest.Config(t).Languages,
		func(note string) { t.Error(note) })
	if err != nil {
		t.Fatal(err)
	}
	got := map[string][]string{}
	for _, s := range solutions {
		for _, f := range s.Source.Files {
			got[s.Name] = append(got[s.Name], f.Name)
		}
	}
	want := map[string][]string{"-it's 火!.CPP": {"-it's 火!.CPP", "lib/grid.h", "cell.hpp"}, "other.cpp": {"other.cpp"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
