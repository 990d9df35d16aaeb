package toolchain_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/judgetest"
	"firejudge/judge/sandbox"
	"firejudge/judge/toolchain"
)

func TestOnlyAQuickRunThatPassesCounts(t *testing.T) {
	t.Parallel()
	const isQuick = "import sys, time\nquick = sys.flags.no_site\n"
	const swallowsNameError = "try:\n    exit()\nexcept Exception:\n    print(7)\n"
	j := judgetest.New(t, patient)
	for _, tt := range []struct {
		name, text string
		want       judge.Verdict
	}{
		{"is tried first", isQuick + "print(7 if quick else 0)", judge.Accepted},
		{"wrong answer", isQuick + "print(0 if quick else 7)", judge.Accepted},
		{"crash", isQuick + "print(7 // (1 - quick))", judge.Accepted},
		{"too long", isQuick + "while quick and time.process_time() < 1: pass\nprint(7 * quick)", judge.WrongAnswer},
		{"a name from site", "stop = quit\nprint(7)\nstop()", judge.Accepted},
		{"would pass only without site", swallowsNameError, judge.WrongAnswer},
	} {
		t.Log(tt.name)
		s := judgetest.Solution(t, "a.py", tt.text)
		s.Source.Languages[0].QuickRun.Within = 300 * time.Millisecond
		expect(t, j, s, tt.want)
	}
}

func TestAJavaClassRunsWithAnArchiveOfTheLibrary(t *testing.T) {
	t.Parallel()
	needCacheFiles(t, judgetest.New(t, patient))
	const text = `class Main { public static void main(String[] a) { new java.util.Scanner(System.in).hasNext(); } }`
	source := judgetest.Solution(t, "Main.java", text).Source
	plan := newBuilder(t, cache.Open(t.TempDir(), 1<<30)).Plan(slices.Repeat([]toolchain.Source{source}, 3))
	defer plan.Close()
	source.Languages[0].QuickRun.Flags = []string{"-verbose:class"}
	p, err := plan.Build(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	limits := sandbox.Limits{CPU: 20 * time.Second, Wall: time.Minute, Memory: 512 << 20, Output: 1 << 20, Processes: 64}
	exit, err := plan.Quick(t.Context(), source, p, 40).Run(t.Context(), nil, limits)
	if err != nil {
		t.Fatal(err)
	}
	if exit.Failed() || !strings.Contains(string(exit.Stdout), "java.util.Scanner source: shared objects file") {
		t.Errorf("Scanner did not come from the archive:\n%.1000s%s", exit.Stdout, exit.Stderr)
	}
}
