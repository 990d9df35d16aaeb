//go:build linux

package sandbox_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"firejudge/judge/judgetest"
	"firejudge/judge/sandbox"
)

// The tests run this binary again in other conditions, which these name.
const (
	probeVar        = "TEST_PROBE"
	hideLandlockVar = "TEST_HIDE_LANDLOCK"
)

func TestMain(m *testing.M) {
	if os.Getenv(hideLandlockVar) != "" {
		hideLandlock()
	}
	if os.Getenv(probeVar) == "" {
		dir, _ := os.MkdirTemp("", "probe")
		defer os.RemoveAll(dir) //nolint:errcheck // a temporary folder
		_ = os.Chmod(dir, 0o755)
		_ = exec.Command("gcc", "-O1", "-w", "-pthread", "-o", filepath.Join(dir, "probe"), "testdata/probe.c").Run()
		_ = os.Setenv(probeVar, filepath.Join(dir, "probe"))
	}
	m.Run()
}

// hideLandlock makes the kernel answer as one without Landlock does.
func hideLandlock() {
	code := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS},
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: unix.SYS_LANDLOCK_CREATE_RULESET, Jf: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	_ = unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
	program := unix.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC,
		uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		panic(errno)
	}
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

func TestAsAnOrdinaryUser(t *testing.T) {
	newProber(t, true, false)
	passes(t, again(t, "^TestConfined", true))
}

func TestAsRootWithoutLandlock(t *testing.T) {
	newProber(t, true, false)
	if os.Geteuid() != 0 {
		t.Skip("only root has the second level")
	}
	passes(t, again(t, "^TestConfined", false, hideLandlockVar+"=1"))
}

func TestAnOrdinaryUserWithoutLandlockIsRefused(t *testing.T) {
	if os.Getenv(hideLandlockVar) == "" {
		passes(t, again(t, t.Name(), true, hideLandlockVar+"=1"))
	} else if _, err := sandbox.New(true); !strings.Contains(fmt.Sprint(err), "no Landlock in this kernel") {
		t.Errorf("got %v", err)
	}
}
