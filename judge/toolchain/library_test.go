package toolchain_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"firejudge/judge"
	"firejudge/judge/judgetest"
	"firejudge/judge/sandbox"
	"firejudge/judge/toolchain"
)

// Each program in testdata/library uses the ordinary parts of its standard library,
// prints the same on every run, and ends with the line "done".
func TestStandardLibraries(t *testing.T) {
	t.Parallel()
	const folder = "testdata/library"
	entries, err := os.ReadDir(folder)
	if err != nil || len(entries) == 0 {
		t.Fatalf("no programs in %s: %v", folder, err)
	}
	confined := newBuilder(t, nil)
	unconfined := newBuilder(t, nil)
	unconfined.Box = unconfinedBox(t)
	for _, entry := range entries {
		t.Run(entry.Name(), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				t.Fatal(err)
			}
			s := judgetest.Solution(t, entry.Name(), string(text))
			want := outputOf(t, unconfined, s)
			if !strings.HasSuffix(want, "done\n") {
				t.Fatalf("unconfined, it does not reach its end:\n%s", want)
			}
			if got := outputOf(t, confined, s); got != want {
				t.Errorf("confined, it prints\n%s\nand unconfined\n%s", got, want)
			}
		})
	}
}

func unconfinedBox(t *testing.T) *sandbox.Box {
	t.Helper()
	box, err := sandbox.New(false)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(box.Close)
	return box
}

// outputOf builds a solution and runs it on no input.
func outputOf(t *testing.T, b *toolchain.Builder, s judge.Solution) string {
	t.Helper()
	p, err := b.Build(t.Context(), s.Source)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if !p.Built {
		t.Fatalf("at level %s it does not build:\n%s", b.Box.Level(), p.Messages)
	}
	options := judge.Options{Limits: judgetest.Config(t).RunLimits()}
	patient(&options)
	exit, err := p.Run(t.Context(), nil, options.Limits)
	if err != nil {
		t.Fatal(err)
	}
	if exit.Failed() {
		t.Fatalf("at level %s it ends with status %d, signal %d, after the refusals %v:\n%s\n%s",
			b.Box.Level(), exit.Code, exit.Signal, exit.Denied, exit.Stdout, exit.Stderr)
	}
	return string(exit.Stdout)
}
