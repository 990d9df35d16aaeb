package app

import (
	"os"
	"path/filepath"
	"testing"

	"firejudge/judge"
	"firejudge/judge/internal/config"
	"firejudge/judge/judgetest"
)

func TestAFlagOutranksTheConfigEvenToSayAuto(t *testing.T) {
	t.Setenv("FIREJUDGE_CACHE", t.TempDir())
	file := filepath.Join(t.TempDir(), config.DefaultName)
	if err := os.WriteFile(file, []byte("{jobs: 777, no_sandbox: true}"), 0o600); err != nil {
		t.Fatal(err)
	}
	jobsWith := func(flag int) int {
		p, err := Open(Bundle{Config: judgetest.Read(t, config.DefaultName)}, Settings{ConfigFile: file, Jobs: flag})
		if err != nil {
			t.Fatal(err)
		}
		defer p.Close()
		j, err := p.startJudge(nil)
		if err != nil {
			t.Fatal(err)
		}
		defer j.Close()
		return j.Jobs()
	}
	auto, _ := config.ParseJobs("auto")
	if without, with := jobsWith(0), jobsWith(auto); without != 777 || with > judge.CPUs() {
		t.Errorf("%d jobs without the flag, and %d with it", without, with)
	}
}
