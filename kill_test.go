package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"firejudge/judge/judgetest"
)

// Whenever a regrade is killed, each file is the old one or the new one, and the
// next grading gives the marks that an undisturbed one does.
func TestKilledGradingLosesNothing(t *testing.T) {
	t.Parallel()
	judgetest.New(t, nil)
	dir := t.TempDir()
	write := func(name string, text []byte) {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, text, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	write("class/right.go", judgetest.Read(t, "solutions/accepted/two_passes.go"))
	write("class/wrong.go", []byte("package main\nfunc main() {}\n"))
	grade := func(points int, killAfter time.Duration) (took time.Duration) {
		write("config.yaml", fmt.Appendf(nil, "generated: []\ngroups: [{name: all, points: %d}]\n", points))
		c := exec.Command("firejudge", "grade", "class", "--out", "out", "--fresh", "--no-explain")
		c.Dir = dir
		c.Env = append(os.Environ(), "FIREJUDGE_CACHE="+filepath.Join(dir, "cache"), "TMPDIR="+t.TempDir())
		started := time.Now()
		if err := c.Start(); err != nil {
			t.Fatal(err)
		}
		defer time.AfterFunc(killAfter, func() { _ = c.Process.Kill() }).Stop()
		err := c.Wait()
		if c.ProcessState.ExitCode() > 0 {
			t.Fatal(err)
		}
		return time.Since(started)
	}
	read := func(name string) []byte {
		text, err := os.ReadFile(filepath.Join(dir, "out", name))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	grade(10, time.Hour)
	old := read("grades.csv")
	took := grade(20, time.Hour)
	regraded := read("grades.csv")
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 30 {
		grade(10+i%2*10, time.Duration(random.Int64N(int64(took))))
		if now := read("grades.csv"); !bytes.Equal(now, old) && !bytes.Equal(now, regraded) {
			t.Fatalf("grades.csv is neither the old nor the new:\n%s", now)
		}
		endings := map[string]string{"results.json": "\n}", "report.html": "</html>", "feedback/right.html": "</html>"}
		for name, end := range endings {
			if !bytes.HasSuffix(bytes.TrimSpace(read(name)), []byte(end)) {
				t.Fatalf("%s is cut short", name)
			}
		}
	}
	grade(20, time.Hour)
	if !bytes.Equal(read("grades.csv"), regraded) {
		t.Errorf("the marks after the kills differ:\n%s", read("grades.csv"))
	}
	for _, folder := range []string{"out", "out/feedback"} {
		if left, _ := filepath.Glob(filepath.Join(dir, folder, ".*.tmp")); len(left) > 0 {
			t.Errorf("temporary files are left: %s", left)
		}
	}
}
