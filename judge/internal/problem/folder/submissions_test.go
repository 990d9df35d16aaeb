package folder

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"firejudge/judge"
	"firejudge/judge/judgetest"
)

func TestExpectations(t *testing.T) {
	for version, want := range map[string]string{
		"": `accepted/a.py [AC] timed
accepted/many [AC] timed
brute_force/a.py3 []
run_time_error/a.py [RTE MLE]
time_limit_exceeded/a.py [WA TLE OLE]
wrong_answer/a.py [WA OLE]
`,
		modern: `accepted/a.py [AC] timed
accepted/many [AC] timed
brute_force/a.py3 [TLE]
run_time_error/a.py [RTE MLE]
time_limit_exceeded/a.py [TLE]
wrong_answer/a.py [WA OLE] timed
`,
	} {
		given := contents{
			metadataFile: version,
			rulesFile: "run_time_error: {use_for_time_limit: false}\n" +
				"'brute*/a.{c,py3}': {permitted: [AC, TLE], use_for_time_limit: upper}",
			"submissions/accepted/old.py": "#!/usr/bin/env python2\n",
		}
		names := []string{
			"accepted/a.py", "accepted/a.hs", "accepted/many/a.py", "accepted/many/main.py", "brute_force/a.py3",
			"run_time_error/a.py", "time_limit_exceeded/a.py", "wrong_answer/a.py",
		}
		for _, name := range names {
			given["submissions/"+name] = ""
		}
		all, err := open(t, given).Submissions(judgetest.Config(t).Languages)
		must(t, err)
		got := ""
		for _, s := range all.Solutions {
			got += fmt.Sprintf("%s %v", s.Name, s.Expected)
			for _, timed := range all.timed {
				if timed.Name == s.Name {
					got += " timed"
				}
			}
			got += "\n"
		}
		same(t, want, got)
		same(t, []string{"accepted/a.hs", "accepted/old.py"}, all.Foreign)
		same(t, "main.py", all.Solutions[1].Source.Files[0].Name)
	}
}

func readOne(t *testing.T, given contents) (judge.Solution, []string) {
	t.Helper()
	p := open(t, given)
	all, err := p.Submissions(judgetest.Config(t).Languages)
	must(t, err)
	if len(all.Solutions) != 1 {
		t.Fatalf("%v holds %d submissions", given, len(all.Solutions))
	}
	return all.Solutions[0], p.Ignored
}

func TestFoldersAndTags(t *testing.T) {
	for _, c := range []struct{ name, text, want, note string }{
		{"compiler_error/a.c", "", "[CE]", ""},
		{"no_output/a.c", "", "[WA OLE]", ""},
		{"output_limit/a.c", "", "[OLE]", ""},
		{"memory_limit_exceeded/a.c", "", "[MLE]", ""},
		{"time_limit/a.c", "", "[TLE]", ""},
		{"RUN-ERROR/a.c", "", "[RTE MLE]", ""},
		{"accepted/a.c++", "", "[AC]", ""},
		{"accepted/Søren's (2).c", "", "[AC]", ""},
		{"mixed/a.c", "/* @EXPECTED_RESULTS@: TIMELIMIT, CORRECT */\r\nint x;", "[AC TLE]", ""},
		{"mixed/a.py", "# @expected_results@:run_time_error", "[MLE RTE]", ""},
		{"mixed/many/a.c", "// @EXPECTED_RESULTS@: COMPILER-ERROR", "[CE]", ""},
		{"accepted/a.c", "// @EXPECTED_RESULTS@: CORRECT,TIMELIMIT", "[AC]", ""},
		{"time_limit_exceeded/a.c", "// @EXPECTED_RESULTS@: TIMELIMIT", "[TLE]", ""},
		{"accepted/a.c", "// @EXPECTED_RESULTS@: TIMELIMIT", "[TLE]", "its folder is not among"},
		{"accepted/a.c", "// @EXPECTED_RESULTS@: CORECT", "[AC]", `"CORECT" after`},
	} {
		s, ignored := readOne(t, contents{"submissions/" + c.name: c.text})
		same(t, c.name+c.want, fmt.Sprintf("%s%v", c.name, s.Expected))
		notes := strings.Join(ignored, "\n")
		if !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s: the notes are %q, want %q", c.name, notes, c.note)
		}
	}
}

func TestMainFile(t *testing.T) {
	for want, program := range map[string]contents{
		"sum.pas": {"main.pas": "unit main; interface implementation end.", "sum.pas": "uses main; begin end."},
		"z.c":     {"a.c": "// called by main()", "z.c": "int main (void) {}"},
		"z.py":    {"a.py": "if __name__ == '__main__':\n  test()", "z.py": "import a\nprint(a.x)"},
		"z.rs":    {"a.rs": "pub fn domain() {}", "z.rs": "mod a; fn main() {}"},
	} {
		given := contents{}
		for name, text := range program {
			given["submissions/accepted/many/"+name] = text
		}
		s, _ := readOne(t, given)
		same(t, want, s.Source.Files[0].Name)
	}
}

func FuzzBraces(f *testing.F) {
	f.Add("a.{c,py}")
	f.Add("{a,{b,c}}}{")
	f.Add(strings.Repeat("{a,b}", 40))
	f.Fuzz(func(t *testing.T, pattern string) {
		got := expandBraces(pattern)
		if !strings.Contains(pattern, "{") {
			same(t, []string{pattern}, got)
		}
		if len(got) > 1000 {
			t.Errorf("%d expansions", len(got))
		}
	})
}

func TestDerivedTime(t *testing.T) {
	ran := func(name string, v judge.Verdict, ms float64) judge.Result {
		return judge.Result{Name: name, Verdict: v, Cases: []judge.CaseResult{{CPUMS: ms}}}
	}
	results := []judge.Result{
		ran("a", judge.Accepted, 10), ran("b", judge.Accepted, 410), ran("endless", judge.TimeLimit, 60_000),
		{Verdict: judge.Skipped},
	}
	for metadata, want := range map[string]time.Duration{
		"":                                       3 * time.Second,
		"limits: {time_multiplier: 10}":          5 * time.Second,
		modern:                                   time.Second,
		modern + "limits: {time_resolution: .1}": 900 * time.Millisecond,
	} {
		got, err := open(t, contents{metadataFile: metadata}).Limits.derive(results)
		must(t, err)
		same(t, want, got.Limit)
	}
	got, err := open(t, nil).Limits.derive(results[2:])
	must(t, err)
	same(t, Derived{}, got)
}
