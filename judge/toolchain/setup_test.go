package toolchain_test

import (
	"fmt"
	"testing"

	"golang.org/x/sync/semaphore"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/judgetest"
	"firejudge/judge/sandbox"
	"firejudge/judge/toolchain"
)

// files are pairs of a name and a text, the main file first.
type files []string

func (f files) solution(t *testing.T) judge.Solution {
	t.Helper()
	s := judgetest.Solution(t, f[0], f[1])
	for i := 2; i < len(f); i += 2 {
		s.Source.Files = append(s.Source.Files, toolchain.File{Name: f[i], Data: []byte(f[i+1])})
	}
	return s
}

// expect judges a solution on one case, whose input and answer are both 7.
func expect(t *testing.T, j *judge.Judge, s judge.Solution, want judge.Verdict) *judge.Result {
	t.Helper()
	r := judgetest.Judge(t, j, judgetest.Suite("7\n", "7\n"), s)
	if r.Verdict != want {
		t.Fatalf("%s is %v, want %v\n%.1500s", s.Name, r.Verdict, want,
			fmt.Sprintf("%s\n%+v\n%+v", r.Fault, r.Cases, r.Build))
	}
	return r
}

// expectAll shares one judge, so that each toolchain is probed once.
func expectAll(t *testing.T, j *judge.Judge, want judge.Verdict, programs map[string]files) {
	t.Helper()
	for name, f := range programs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, j, f.solution(t), want)
		})
	}
}

// patient makes a judge's verdicts independent of the machine's speed.
func patient(o *judge.Options) {
	o.Limits.CPU *= 10
	o.Limits.Wall *= 10
}

const (
	sevenC    = "int puts(const char *);\nint main(void) { puts(\"7\"); return 0; }\n"
	sevenCPP  = "#include <cstdio>\nint main() { std::puts(\"7\"); }\n"
	sevenGo   = "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"7\") }\n"
	javaMain  = "public static void main(String[] a) { System.out.println(7); }"
	javaDecoy = "public static void main(String[] a) { System.out.println(0); }"
)

func newBuilder(t *testing.T, store *cache.Cache) *toolchain.Builder {
	t.Helper()
	box, err := sandbox.New(true)
	if err != nil {
		judgetest.Lacking(t, "the sandbox: "+err.Error())
	}
	t.Cleanup(box.Close)
	return &toolchain.Builder{Box: box, Cache: store, Slots: semaphore.NewWeighted(2)}
}
