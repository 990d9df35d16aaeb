package starter

import (
	"os"
	"strings"
	"testing"

	"firejudge/judge"
	"firejudge/judge/judgetest"
	"firejudge/judge/suite"
)

func TestEveryStarterIsAccepted(t *testing.T) {
	j := judgetest.New(t, nil)
	s, err := suite.Build(suite.Request{Config: judgetest.Config(t), BuiltIn: os.DirFS(judgetest.Path(suite.Folder))})
	if err != nil {
		t.Fatal(err)
	}
	for _, starter := range solutions {
		t.Run(starter.file, func(t *testing.T) {
			text, err := files.ReadFile("files/" + starter.file)
			if err != nil {
				t.Fatal(err)
			}
			r := judgetest.Judge(t, j, s, judgetest.Solution(t, strings.TrimSuffix(starter.file, ".txt"), string(text)))
			if r.Verdict != judge.Accepted {
				t.Errorf("%v: %s %+v %+v", r.Verdict, r.Fault, r.Build, r.Failure())
			}
		})
	}
}
