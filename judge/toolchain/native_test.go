package toolchain_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"firejudge/judge"
	"firejudge/judge/judgetest"
	"firejudge/judge/toolchain"
)

const recursiveInline = `#include <stdio.h>
	int parent[9];
	inline int root(int n) { return parent[n] ? root(parent[n]) + root(n - 1) : n; }
	int main() { int n; scanf("%d", &n); printf("%d\n", root(n)); }`

// No main here returns 0 by itself, and the last call in each returns something else.
func TestOldC(t *testing.T) {
	t.Parallel()
	const printSeven = "\nint printf(const char *, ...);\nint main() { for (int i = 7; i < 8; i++) printf(\"%d\", i); }"
	expectAll(t, judgetest.New(t, patient), judge.Accepted, map[string]files{
		"a recursive inline":    {"a.c", recursiveInline},
		"and restrict":          {"a.c", "int *restrict p;\n" + recursiveInline},
		"restrict as a name":    {"a.c", "int restrict;" + printSeven},
		"inline as a name":      {"a.c", "int inline;" + printSeven},
		"a name that C99 took":  {"a.c", "#include <math.h>\n#include <stdio.h>\nint round;" + printSeven},
		"a name that C23 took":  {"a.c", "typedef enum { false, true } bool;" + printSeven},
		"memset, undeclared":    {"a.c", "void clear(char *s) { memset(s, 0, 9); }" + printSeven},
		"implicit int":          {"a.c", "n; twice(x) { return 2 * x; }" + printSeven},
		"loose pointers":        {"a.c", "int a[2][2]; int *p = a; int *q = 1;" + printSeven},
		"a return without one":  {"a.c", "int visit(int n) { if (n) return; return 1; }" + printSeven},
		"C++20 by another name": {"a.cpp", "char8_t c;\n" + sevenCPP},
	})
}

// Run-time checks turn optimisation off, so that no call is inlined.
func TestCheckedBuildOfInlineC(t *testing.T) {
	t.Parallel()
	b := newBuilder(t, nil)
	s := judgetest.Solution(t, "a.c", "int a[2];\ninline int at(int n) { return a[n]; }\nint main() { return at(2); }")
	checked, err := b.BuildChecked(t.Context(), s.Source, built(t, b, s))
	if checked == nil {
		t.Fatalf("no checked build: %v", err)
	}
	defer checked.Close()
	exit := runIn(t, b.Box, checked)
	if !strings.Contains(checked.Reword(exit.Stderr), "a.c:2:") {
		t.Errorf("the checks do not name the line:\n%s", exit.Stderr)
	}
}

func TestCompilerWithoutHello(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t, patient)
	for script, want := range map[string]judge.Verdict{
		`kill -ABRT $$`:                        judge.JudgeError,
		`exit 134`:                             judge.JudgeError,
		`no-such-runtime {source}`:             judge.JudgeError,
		`echo cannot load the runtime; exit 1`: judge.JudgeError,
		`sh -n {source}`:                       judge.CompileError,
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			l := &toolchain.Language{
				Name:       "shell",
				Extensions: []string{".sh"},
				Compile:    []string{"sh", "-c", script},
				Run:        []string{"sh", "{source}"},
			}
			source := toolchain.Source{
				Files:     []toolchain.File{{Name: "a.sh", Data: []byte("if")}},
				Languages: []*toolchain.Language{l},
			}
			expect(t, j, judge.Solution{Name: "a.sh", Source: source}, want)
		})
	}
}

func TestRustupProxyThatIsNoSymlink(t *testing.T) {
	rustup, err := os.ReadFile(judgetest.Need(t, "rustup"))
	if err != nil {
		t.Fatal(err)
	}
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, "rustup"), rustup, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.Link(filepath.Join(bin, "rustup"), filepath.Join(bin, "rustc")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	s := judgetest.Solution(t, "a.rs", `fn main() { println!("7"); }`)
	expect(t, judgetest.New(t, patient), s, judge.Accepted)
}

func TestCondaEnvironment(t *testing.T) {
	prefix := t.TempDir()
	const sysroot = "x86_64-conda-linux-gnu/sysroot/answer"
	for name, text := range map[string]string{
		"conda-meta/history": "",
		"etc/private":        "",
		sysroot:              "3\n",
		"lib/shared":         "4\n",
		"lib/tool/bin/tool": "#!/bin/sh\ncd '" + prefix + "'\ntrue <etc/private && exit 1\n" +
			"read a <" + sysroot + "; read b <lib/shared; echo $((a + b))\n",
	} {
		path := filepath.Join(prefix, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", filepath.Join(prefix, "lib/tool/bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
	l := &toolchain.Language{Name: "tool", Extensions: []string{".t"}, Run: []string{"tool"}, Read: []string{"/bin/sh"}}
	source := toolchain.Source{Files: []toolchain.File{{Name: "a.t"}}, Languages: []*toolchain.Language{l}}
	expect(t, judgetest.New(t, patient), judge.Solution{Name: "a.t", Source: source}, judge.Accepted)
}
