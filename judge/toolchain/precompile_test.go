package toolchain_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/judgetest"
	"firejudge/judge/toolchain"
)

func TestPrecompiledHeaderDecidesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	newJudge := func() *judge.Judge {
		return judgetest.New(t, func(o *judge.Options) { patient(o); o.Cache = cache.Open(dir, 2<<30) })
	}
	// A small header keeps the test quick.
	solution := func(text string) judge.Solution {
		s := judgetest.Solution(t, "a.cpp", text)
		cpp := s.Source.Languages[0]
		cpp.Precompile = [][]string{{"climits", "cstdio"}}
		cpp.Standards = cpp.Standards[:1]
		return s
	}
	const includes, seven = "#include <cstdio>\n#include <climits>\n", "int main() { puts(\"7\"); }\n"
	j := newJudge()
	needCacheFiles(t, j)
	plain := solution(includes + seven)
	plain.Source.Spare = []toolchain.Spare{{File: toolchain.File{Name: "draft.cpp", Data: []byte("oops")}}}
	plan := newBuilder(t, cache.Open(dir, 1<<30)).Plan(slices.Repeat([]toolchain.Source{plain.Source}, 4))
	defer plan.Close()
	p, err := plan.Build(t.Context(), plain.Source)
	if err != nil {
		t.Fatal(err)
	}
	p.Close()
	header, data := cachedHeader(t, dir)

	for _, tt := range []struct {
		text string
		want judge.Verdict
	}{
		{"// Fire!\n" + includes + seven, judge.Accepted},
		{"#define puts(s) no such thing\n" + includes + "#undef puts\n" + seven, judge.CompileError},
		{"#pragma GCC poison FILE\n" + includes + seven, judge.CompileError},
		{"#include <cstdio>\nint n = INT_MAX;\n" + seven, judge.CompileError},
		{"#include <cstdio>\nint INT_MAX;\n" + seven, judge.Accepted},
		{"#include <cstdio>\n// \\\n#include <climits>\nint INT_MAX;\n" + seven, judge.Accepted},
		{includes + "#include \"firejudge_precompiled.hpp\"\n" + seven, judge.CompileError},
	} {
		t.Log(tt.text)
		expect(t, j, solution(tt.text), tt.want)
	}

	write(t, header, string(data[:len(data)/2]))
	expect(t, j, solution("// damaged while in use\n"+includes+seven), judge.Accepted)
	expect(t, newJudge(), solution("// damaged between runs\n"+includes+seven), judge.Accepted)
}

func needCacheFiles(t *testing.T, j *judge.Judge) {
	t.Helper()
	if j.Isolation().OtherUser() {
		judgetest.Lacking(t, "Landlock")
	}
}

func cachedHeader(t *testing.T, dir string) (path string, data []byte) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		if bytes.HasPrefix(data, []byte("gpch")) || bytes.HasPrefix(data, []byte("CPCH")) { // gcc's, or clang's
			return path, data
		}
	}
	t.Fatal("the cache holds no precompiled header")
	return "", nil
}
