package app

import (
	"os"
	"strings"
	"testing"

	"firejudge/judge"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/judgetest"
)

func TestEveryStarterIsAccepted(t *testing.T) {
	j := judgetest.New(t, nil)
	builtIn := os.DirFS(judgetest.Path(fireproblem.Folder))
	s, err := fireproblem.Problem{Config: judgetest.Config(t), BuiltIn: builtIn}.Cases()
	if err != nil {
		t.Fatal(err)
	}
	for _, each := range starters {
		t.Run(each.file, func(t *testing.T) {
			text, err := starter.ReadFile("starter/" + each.file)
			if err != nil {
				t.Fatal(err)
			}
			r := judgetest.Judge(t, j, s, judgetest.Solution(t, strings.TrimSuffix(each.file, ".txt"), string(text)))
			if r.Verdict != judge.Accepted {
				t.Errorf("%v: %s %+v %+v", r.Verdict, r.Fault, r.Build, r.Failure())
			}
		})
	}
}
