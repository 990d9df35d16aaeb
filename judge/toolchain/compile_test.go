package toolchain_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/judgetest"
	"firejudge/judge/sandbox"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
}

// Each of these ends by itself within a minute or so, limits or none.
func TestRunawayCompilations(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t, func(o *judge.Options) {
		patient(o)
		o.CompileLimits = sandbox.Limits{CPU: time.Second, Wall: time.Minute, Memory: 96 << 20, Output: 1 << 20,
			Processes: 64}
	})
	for _, tt := range []struct{ name, text, says string }{
		{"endless.c", "#include \"self.h\"\n", "self.h"},
		{"doubling.c", "#if __INCLUDE_LEVEL__ < 21\n#include \"self.h\"\n#include \"self.h\"\n#endif\n",
			"The compiler was stopped"},
		{"templates.cpp", `template <int D, int N> struct T { enum {
			v = T<D - 1, 2 * N>::v ^ T<D - 1, 2 * N + 1>::v }; };
			template <int N> struct T<0, N> { enum { v = 0 }; };
			int main() { return T<17, 0>::v; }`, "The compiler was stopped"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			s := files{tt.name, tt.text, "self.h", tt.text}.solution(t)
			if r := expect(t, j, s, judge.CompileError); !strings.Contains(r.Build.Messages, tt.says) {
				t.Errorf("want %q in: %.500s", tt.says, r.Build.Messages)
			}
			expect(t, j, judgetest.Solution(t, "after "+tt.name+".c", sevenC), judge.Accepted)
		})
	}
}

func TestBrokenCompilerIsTheJudgesFault(t *testing.T) {
	t.Parallel()
	for name, command := range map[string][]string{
		"wrong path":    {filepath.Join(t.TempDir(), "gcc"), "{sources}"},
		"always fails":  {"false"},
		"makes nothing": {"true"},
		"unknown flag":  {"gcc", "--no-such-flag", "{sources}"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := judgetest.Solution(t, "a.c", sevenC)
			s.Source.Languages[0].Compile = command
			expect(t, judgetest.New(t, patient), s, judge.JudgeError)
		})
	}
}

// Not parallel: a script cannot start while another test's fork holds it open for writing.
func TestChangesRebuild(t *testing.T) {
	compiler := filepath.Join(t.TempDir(), "cc")
	headers := t.TempDir()
	script := "#!/bin/sh\nexec " + judgetest.Need(t, "gcc") + " -DCOMPILER=%d \"$@\"\n"
	write(t, compiler, fmt.Sprintf(script, 7))
	write(t, filepath.Join(headers, "course.h"), "#define COURSE 0\n")
	flag := "-DFLAG=0"
	local := "#define LOCAL 0\n"
	store := cache.Open(t.TempDir(), 1<<30)
	// Each change moves the answer off 7, or back to it.
	for i, change := range []func(){
		func() {},
		func() { flag = "-DFLAG=1" },
		func() { local = "#define LOCAL -1\n" },
		func() { write(t, filepath.Join(headers, "course.h"), "#define COURSE 10\n") },
		func() { write(t, compiler, fmt.Sprintf(script, -3)) },
	} {
		change()
		s := files{"a.c", `#include <stdio.h>
			#include <course.h>
			#include "local.h"
			int main() { printf("%d", COMPILER + FLAG + LOCAL + COURSE); }`, "local.h", local}.solution(t)
		c := s.Source.Languages[0]
		c.Compile = []string{compiler, flag, "-I" + headers, "-o", "solution", "{sources}"}
		c.Read = []string{headers}
		c.Faster = nil
		j := judgetest.New(t, func(o *judge.Options) { patient(o); o.Cache = store })
		expect(t, j, s, []judge.Verdict{judge.Accepted, judge.WrongAnswer}[i%2])
	}
}

func TestCompilersReadOnlyTheirOwnSource(t *testing.T) {
	t.Parallel()
	cacheDir := t.TempDir()
	j := judgetest.New(t, func(o *judge.Options) { o.Cache = cache.Open(cacheDir, 1<<30) })
	other, err := j.Build(t.Context(), judgetest.Solution(t, "other.c", sevenC).Source)
	if err != nil {
		t.Fatal(err)
	}
	otherBuild, err := other.Box().Folder()
	if err != nil {
		t.Fatal(err)
	}
	const secret = "not_for_solutions"
	for _, tt := range []struct{ what, folder, name, text string }{
		{"an answer", t.TempDir(), "a.c", "#include \"%s\"\n"},
		{"the cache", cacheDir, "a.c", "asm(\".incbin \\\"%s\\\"\");\n" + sevenC},
		{"another solution", otherBuild, "a.rs", `fn main() { print!("{}", include_str!("%s")); }`},
	} {
		t.Run(tt.what, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(tt.folder, "private")
			write(t, path, secret)
			r := expect(t, j, judgetest.Solution(t, tt.name, fmt.Sprintf(tt.text, path)), judge.CompileError)
			if !strings.Contains(r.Build.Messages, path) || strings.Contains(r.Build.Messages, secret) {
				t.Errorf("want a refusal that shows the file's name only, got: %s", r.Build.Messages)
			}
		})
	}
}
