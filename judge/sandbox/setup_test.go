//go:build linux

package sandbox_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"firejudge/judge/judgetest"
	"firejudge/judge/sandbox"
)

// probeVar passes the built probe to the copies of this binary that the tests start.
const probeVar = "TEST_PROBE"

func TestMain(m *testing.M) {
	if os.Getenv(probeVar) == "" {
		dir, _ := os.MkdirTemp("", "probe")
		defer os.RemoveAll(dir) //nolint:errcheck // a temporary folder
		_ = os.Chmod(dir, 0o755)
		_ = exec.Command("gcc", "-O1", "-w", "-pthread", "-o", filepath.Join(dir, "probe"), "testdata/probe.c").Run()
		_ = os.Setenv(probeVar, filepath.Join(dir, "probe"))
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func copyProgram(t *testing.T, from, to string) {
	t.Helper()
	data, err := os.ReadFile(from)
	must(t, err)
	must(t, os.WriteFile(to, data, 0o755))
}

// openFolder returns a folder in which any user may do anything, so that only
// the sandbox can be what protects it.
func openFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.Chmod(filepath.Dir(dir), 0o755))
	must(t, os.Chmod(dir, 0o777))
	return dir
}

// prober is a box and the probe in a folder of it.
type prober struct {
	*testing.T
	box     *sandbox.Box
	command sandbox.Command
}

func newProber(t *testing.T, confine, tool bool) *prober {
	t.Helper()
	judgetest.Need(t, "gcc")
	box, err := sandbox.New(confine)
	if err != nil {
		judgetest.Lacking(t, err.Error())
	}
	t.Cleanup(box.Close)
	dir, err := box.Folder()
	must(t, err)
	copyProgram(t, os.Getenv(probeVar), filepath.Join(dir, "probe"))
	limits := sandbox.Limits{CPU: 10 * time.Second, Wall: time.Minute, Memory: 512 << 20, Output: 1 << 20}
	if tool {
		limits.Processes = 8
	}
	return &prober{t, box, sandbox.Command{Dir: dir, Writes: tool, Stdin: []byte("input"), Limits: limits}}
}

// run runs the probe with the words of a line as its arguments.
func (b *prober) run(line string) *sandbox.Exit {
	b.Helper()
	b.command.Args = append([]string{"./probe"}, strings.Fields(line)...)
	exit, err := b.box.Run(b.Context(), b.command)
	must(b.T, err)
	return exit
}

func (b *prober) expect(outcome string, lines ...string) {
	b.Helper()
	for _, line := range lines {
		if exit := b.run(line); string(exit.Stdout) != outcome+"\n" {
			b.Errorf("%s (tool: %v): printed %q, signal %d; want %s",
				line, b.command.Writes, exit.Stdout, exit.Signal, outcome)
		}
	}
}

// again returns a command that runs some of these tests in another process.
func again(t *testing.T, tests string, ordinaryUser bool, env ...string) *exec.Cmd {
	t.Helper()
	dir := openFolder(t)
	copyProgram(t, "/proc/self/exe", filepath.Join(dir, "tests"))
	cmd := exec.Command(filepath.Join(dir, "tests"), "-test.v", "-test.run", tests)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), append(env, "TMPDIR="+dir)...)
	if ordinaryUser && os.Geteuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 54321, Gid: 54321}}
	}
	return cmd
}

func passes(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
		t.Errorf("%v\n%s", err, out)
	}
}
