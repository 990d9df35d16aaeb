package toolchain_test

import (
	"slices"
	"testing"

	"firejudge/judge"
	"firejudge/judge/judgetest"
	"firejudge/judge/toolchain"
)

func TestCSharpTakesTheFilesThatItNeeds(t *testing.T) {
	t.Parallel()
	s := judgetest.Solution(t, "-my fire,1.CS", `namespace Uva { partial class Fire {
		static int Deep(int n) => n == 0 ? 0 : Deep(n - 1) * 2;
		static void Main() => System.Console.WriteLine(Deep(1000000) + Grid.Three + Four); } }`)
	for _, f := range []toolchain.File{
		{Name: "Draft.cs", Data: []byte("class Draft { oops }")},
		{Name: "lib/my grid.cs", Data: []byte("class Grid { public const int Three = 3; }")},
		{Name: "Part.cs", Data: []byte("namespace Uva { partial class Fire { const int Four = 4; } }")},
	} {
		s.Source.Spare = append(s.Source.Spare, toolchain.Spare{File: f, Listed: f.Name})
	}
	r := expect(t, judgetest.New(t, patient), s, judge.Accepted)
	if !slices.Equal(r.Build.Unused, []string{"Draft.cs"}) {
		t.Errorf("unused: %v", r.Build.Unused)
	}
}

func TestCSharpFailures(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t, smallMemory)
	inMain := func(code string) string { return "class A { static void Main() { " + code + " } }" }
	for _, tt := range []struct {
		text string
		want judge.Verdict
		hint string
	}{
		{inMain("var a = new long[int.MaxValue, 99999];"), judge.MemoryLimit, ""},
		{inMain("string s = null; s.Trim();"), judge.RuntimeError, ""},
		{inMain("Console.WriteLine(7);"), judge.CompileError, "missing-using"},
		{"namespace Fire;\n" + inMain(""), judge.CompileError, "file-scoped-namespace"},
		{"Console.WriteLine(7);", judge.CompileError, "top-level-statements"},
	} {
		r := expect(t, j, judgetest.Solution(t, "a.cs", tt.text), tt.want)
		if hintOf(r) != tt.hint {
			t.Errorf("%s has the hint %q, want %q: %s", tt.text, hintOf(r), tt.hint, r.Build.Messages)
		}
		if len(r.Cases) > 0 && len(r.Cases[0].Denied) > 0 {
			t.Errorf("%s is blamed on %v", tt.text, r.Cases[0].Denied)
		}
	}
}
