package toolchain_test

import (
	"testing"

	"firejudge/judge"
	"firejudge/judge/judgetest"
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
		{files{"app/Main.java", "package app;\n" + printing("lib.Seven.N"), "lib/Seven.java", "package lib; public class Seven { public static int N = 7; }"}, judge.Accepted},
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
