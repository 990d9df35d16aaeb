package folder

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"firejudge/judge"
	"firejudge/judge/internal/problem"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/judgetest"
	"firejudge/judge/toolchain"
)

func fireMaterials(t *testing.T) problem.Materials {
	t.Helper()
	materials, err := fireproblem.Problem{}.Materials(judgetest.Suite(judgetest.SampleInput, judgetest.SampleAnswer))
	must(t, err)
	return materials
}

func newExport(t *testing.T, v Version) *Export {
	t.Helper()
	suite := judgetest.Suite(judgetest.SampleInput, judgetest.SampleAnswer)
	e, err := NewExport(v, fireMaterials(t), suite, judgetest.Config(t).RunLimits(), judge.Lines)
	must(t, err)
	return e
}

func TestFolders(t *testing.T) {
	const ac, wa, pe, tle = judge.Accepted, judge.WrongAnswer, judge.PresentationError, judge.TimeLimit
	for _, row := range []struct {
		expected, got, later judge.Verdict
		ms                   float64
		legacy, modern       string
	}{
		{ac, ac, ac, 500, "accepted", "accepted"},
		{ac, ac, ac, 501, "", ""},
		{ac, wa, ac, 1, "", ""},
		{pe, ac, ac, 1, "", ""},
		{pe, wa, ac, 1, "wrong_answer", "wrong_answer"},
		{wa, wa, tle, 1, "wrong_answer", "rejected"},
		{tle, tle, ac, 1001, "time_limit_exceeded", "time_limit_exceeded"},
		{judge.MemoryLimit, judge.MemoryLimit, judge.RuntimeError, 1, "run_time_error", "run_time_error"},
		{judge.OutputLimit, judge.OutputLimit, ac, 1, "", ""},
		{judge.CompileError, judge.CompileError, ac, 0, "", ""},
		{wa, judge.Skipped, ac, 0, "wrong_answer", "wrong_answer"},
		{pe, judge.Skipped, ac, 0, "", ""},
	} {
		expected := []judge.Verdict{row.expected}
		r := &judge.Result{Verdict: row.got, Expected: expected, Fault: "missing", Cases: []judge.CaseResult{
			{Finding: judge.Finding{Verdict: row.got}, CPUMS: row.ms}, {Finding: judge.Finding{Verdict: row.later}},
		}}
		for v, want := range map[Version]string{Legacy: row.legacy, V2025: row.modern} {
			if got, why := newExport(t, v).folderFor(r); got != want || got == "" && why == "" {
				t.Errorf("%+v in %s: got %q, because %q", row, v, got, why)
			}
		}
	}
}

func TestNamesOfSubmissions(t *testing.T) {
	p := &Placement{files: map[string][]byte{}, taken: map[string]bool{}}
	for _, names := range []string{"o'b.cc", "O b.cpp", "火.py", "grid.c,grid.h", "fast.java"} {
		var s toolchain.Source
		for name := range strings.SplitSeq(names, ",") {
			s.Files = append(s.Files, toolchain.File{
				Name: name, Data: []byte("class Main { public static void main(String[] a) {} }"),
			})
		}
		s.Languages = judgetest.Config(t).Languages.For(s.Files[0].Name)
		p.add("accepted", s, s.Languages[0].Name)
	}
	got := strings.Join(slices.Sorted(maps.Keys(p.files)), " ")
	placed := strings.ReplaceAll(got, "submissions/accepted/", "")
	same(t, "O-b-2.cpp fast/Main.java grid/grid.c grid/grid.h o-b.cpp unnamed.py", placed)
}

func TestUnfinishedExportCanBeRepeated(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"old/a", "b", "c"} {
		d, err := NewDestination(dir)
		must(t, err)
		must(t, d.writeAll(map[string][]byte{name: nil, "same": []byte(name)}))
		if name == "c" {
			must(t, d.finish())
		}
	}
	left, err := filepath.Glob(filepath.Join(dir, "*"))
	must(t, err)
	same(t, []string{filepath.Join(dir, "c"), filepath.Join(dir, manifestFile), filepath.Join(dir, "same")}, left)

	must(t, os.WriteFile(filepath.Join(dir, "c"), []byte("edited"), 0o666))
	_, err = NewDestination(dir)
	wantError(t, err, "could be lost")
}

func TestInputValidator(t *testing.T) {
	j := judgetest.New(t, nil)
	validator := judgetest.Solution(t, "validate.cpp", string(fireMaterials(t).Validator))
	program, err := j.Build(t.Context(), validator.Source)
	must(t, err)
	defer program.Close()
	wide := strings.Repeat(".", 999)
	tiny := func(count int) string { return fmt.Sprintln(count) + strings.Repeat("1 1\nJ\n", count) }
	// A full-size maze, and a second with so many rows.
	twoLarge := func(rows int) string {
		rest := func(rows int) string { return wide + "\n" + strings.Repeat("."+wide+"\n", rows-1) }
		return fmt.Sprintf("2\n1000 1000\nJ%s%d 1000\nJ%s", rest(1000), rows, rest(rows))
	}
	for status, inputs := range map[int][]string{
		statusAccepted: {judgetest.SampleInput, "1\n1 1000\nJ" + wide + "\n", tiny(300), twoLarge(350)},
		statusRejected: {
			tiny(301), twoLarge(351),
			"", "1\n", "01\n1 1\nJ\n", "1\n1  1\nJ\n", "1\r\n1 1\r\nJ\r\n", "1\n1 1\nJ", "1\n1 1\nJ\n\n", "1\n0 1\n",
			"1\n1 1\nF\n",
			"1\n2 1\nJ\nJ\n", "1\n1 2\nJ\n", "1\n1 2\nJx\n", "1\n1 1\nJ.\n", "1\n1 1001\nJ." + wide + "\n",
			"18446744073709551617\n1 1\nJ\n",
		},
	} {
		for _, input := range inputs {
			exit, err := program.Run(t.Context(), []byte(input), judgetest.Config(t).RunLimits())
			must(t, err)
			if exit.Code != status {
				t.Errorf("%.40q: status %d, want %d", input, exit.Code, status)
			}
		}
	}
}

func TestARuntimeThatReservesMemoryNeedsAGibibyteInALegacyPackage(t *testing.T) {
	languages := judgetest.Config(t).Languages
	for name, reserves := range map[string]bool{"a.go": true, "a.js": true, "a.cpp": false} {
		s := toolchain.Source{Files: []toolchain.File{{Name: name}}, Languages: languages.For(name)}
		e := &Export{version: Legacy}
		e.limits.Memory = 512 << 20
		if why := e.obstacle(s); (why != "") != reserves {
			t.Errorf("%s in 512 MiB: the obstacle is %q", name, why)
		}
		e.limits.Memory = 1 << 30
		same(t, "", e.obstacle(s))
	}
}
