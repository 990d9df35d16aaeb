package judge_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"firejudge/judge"
	"firejudge/judge/judgetest"
)

func TestEachWayOfEndingGetsItsVerdict(t *testing.T) {
	const head = "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n" +
		"#include <unistd.h>\nvolatile char big[200 << 20];\n"
	j := judgetest.New(t, func(o *judge.Options) {
		o.Limits.Memory = 64 << 20
		o.Limits.Wall = 1200 * time.Millisecond
	})
	suite := judgetest.Suite(strings.Repeat("unread\n", 150_000), "ok\n")
	for body, want := range map[string]string{
		`puts("ok");`:                              "AC",
		`puts("ok"); system("pause");`:             "AC",
		`puts("ok"); return 3;`:                    "RTE exited with status 3",
		`raise(SIGKILL);`:                          "RTE crashed: killed",
		`abort();`:                                 "RTE crashed: aborted",
		`sleep(30);`:                               "TLE idle",
		`while (clock() < 5000000);`:               "TLE used more than 1s",
		`puts("\xff\x1b[2J");`:                     "WA maze 1 of 1: expected ok, got \uFFFD\x1b[2J",
		`if (!fork()) sleep(30); else puts("ok");`: "AC",
		`for (int i = 0; i < sizeof big; i += 4096) big[i] = 1;`:                  "MLE",
		`for (int i = 0; i < 20000000; i++) puts("ok");`:                          "OLE",
		`for (int i = 0; i < 999; i++) fprintf(stderr, "%9999d", i); puts("ok");`: "AC",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			r := judgetest.Judge(t, j, suite, judgetest.Solution(t, "a.c", head+"int main() {"+body+"}"))
			if len(r.Cases) != 1 || !strings.HasPrefix(r.Verdict.String()+" "+r.Cases[0].Message, want) {
				t.Errorf("%s: got %v %s %+v", body, r.Verdict, r.Fault, r.Cases)
			}
		})
	}
}

func TestTheOutputLimitNeverFailsTheRightAnswer(t *testing.T) {
	j := judgetest.New(t, func(o *judge.Options) { o.Limits.Output = 100 })
	s := judgetest.Solution(t, "a.c", "#include <stdio.h>\nint main() { for (int i = 0; i < 500; i++) puts(\"1 \\r\"); }")
	if r := judgetest.Judge(t, j, judgetest.Suite("", strings.Repeat("1\n", 500)), s); r.Verdict != judge.Accepted {
		t.Errorf("got %v %+v", r.Verdict, r.Cases)
	}
}

// A program cannot tell its runs apart, so the suite does: its case loads a
// heavier input the first time.
func TestATimeOutIsRunAgainBeforeItStands(t *testing.T) {
	j := judgetest.New(t, func(o *judge.Options) { o.Limits.CPU = 500 * time.Millisecond })
	spinner := judgetest.Solution(t, "a.c", "#include <stdio.h>\n#include <time.h>\n"+
		`int main() { long ms; scanf("%ld", &ms); while (clock() < ms * 1000); puts("ok"); }`)
	suite := judgetest.Suite("420", "ok", "0", "ok")
	light := suite.Cases[0].Load
	loads := 0
	suite.Cases[0].Load = func() (judge.Data, error) {
		loads++
		if loads == 1 {
			return judge.Data{Input: []byte("2000")}, nil
		}
		return light()
	}
	if r := judgetest.Judge(t, j, suite, spinner); outcomes(r) != "a:AC b:AC" || !r.Cases[0].Confirmed || !r.NearLimit() {
		t.Errorf("got %+v", r.Cases)
	}
}

func TestAFaultOfTheHostIsNeverAVerdict(t *testing.T) {
	j := judgetest.New(t, nil)
	suite := judgetest.Suite("0 ok", "ok", "0 ok", "ok")
	suite.Cases[1].Load = func() (judge.Data, error) {
		_, err := os.ReadFile(filepath.Join(t.TempDir(), "gone"))
		return judge.Data{}, err
	}
	r := judgetest.Judge(t, j, suite, judgetest.Solution(t, "echo.go", echo))
	if r.Verdict != judge.JudgeError || r.Met() || !strings.Contains(r.Fault, "case b") {
		t.Errorf("got %v: %s", r.Verdict, r.Fault)
	}
}
