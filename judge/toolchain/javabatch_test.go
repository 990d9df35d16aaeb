package toolchain_test

import (
	"slices"
	"testing"

	"firejudge/judge"
	"firejudge/judge/judgetest"
	"firejudge/judge/toolchain"
)

func TestJavaSourcesCompiledTogetherStayApart(t *testing.T) {
	t.Parallel()
	printing := func(value string) string {
		return "public class Main { public static void main(String[] a) { System.out.println(" + value + "); } }\n"
	}
	tests := []struct {
		source files
		want   judge.Verdict
	}{
		{files{"Main.java", printing("Helper.N") + "class Helper { static int N = 7; }"}, judge.Accepted},
		{files{"Main.java", printing("Helper.N") + "class Helper { static int N = 8; }"}, judge.WrongAnswer},
		{files{"Main.java", printing("Helper.N")}, judge.CompileError},
		{files{"Main.java", printing("JavacBatch.class == null ? 0 : 7")}, judge.CompileError},
		{files{"NoMain.java", "class NoMain {}"}, judge.CompileError},
		{files{"app/Main.java", "package app;\n" + printing("lib.Seven.N"), "lib/Seven.java",
			"package lib; public class Seven { public static int N = 7; }"}, judge.Accepted},
		{files{"火.java", "public class 火 { " + javaMain + " }"}, judge.Accepted},
	}
	batch := judge.Batch{Suite: judgetest.Suite("7\n", "7\n")}
	for _, test := range tests {
		s := test.source.solution(t)
		if len(batch.Solutions) > 0 {
			s.Source.Languages = batch.Solutions[0].Source.Languages // as within one config
		}
		batch.Solutions = append(batch.Solutions, s)
	}
	for i, r := range judgetest.New(t, patient).Run(t.Context(), batch).Results {
		if r.Verdict != tests[i].want {
			t.Errorf("%q is %v, want %v: %s %+v", tests[i].source, r.Verdict, tests[i].want, r.Fault, r.Build)
		}
	}
}

// Only a batch compiles all its sources at the first build, so that the rest need no slot.
func TestSparesKeepASourceInItsBatch(t *testing.T) {
	t.Parallel()
	var sources []toolchain.Source
	for _, value := range []string{"7", "3 + 4", "Seven.N"} {
		text := "class Main { public static void main(String[] a) { int n = " + value + "; } }"
		s := judgetest.Solution(t, "Main.java", text).Source
		s.Spare = []toolchain.Spare{
			{File: toolchain.File{Name: "Draft.java", Data: []byte("class Draft { oops }")}},
			{File: toolchain.File{Name: "Seven-1.java", Data: []byte("public class Seven { static int N = 7; }")}},
		}
		if len(sources) > 0 {
			s.Languages = sources[0].Languages
		}
		sources = append(sources, s)
	}
	b := newBuilder(t, nil)
	plan := b.Plan(sources)
	defer plan.Close()
	for i, unused := range [][]string{{"Draft.java", "Seven-1.java"}, {"Draft.java", "Seven-1.java"}, {"Draft.java"}} {
		p, err := plan.Build(t.Context(), sources[i])
		if err != nil {
			t.Fatal(err)
		}
		p.Close()
		if !p.Built || !slices.Equal(p.Unused, unused) {
			t.Errorf("source %d: %+v", i, p.Report)
		}
		b.Slots = nil
	}
}
