//go:build linux

package sandbox_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"firejudge/judge/sandbox/testdata/ballast"
)

func TestCPUTimeIsTrue(t *testing.T) {
	exit := newProber(t, true, false).run("spin 400")
	own, err := strconv.Atoi(string(exit.Stderr))
	must(t, err)
	if known := time.Duration(own) * time.Microsecond; (exit.CPU - known).Abs() > known/20 {
		t.Errorf("measured %v of %v", exit.CPU, known)
	}
}

func TestMemoryIsTrueWhateverTheJudgeHolds(t *testing.T) {
	held := bytes.Repeat([]byte{1}, 400<<20)
	b := newProber(t, true, false)
	for line, mib := range map[string]int64{"nothing": 0, "heap 5": 5, "heap 100": 100, "array 100": 100} {
		if got := b.run(line).PeakRSS >> 20; got < mib || got > mib+4 {
			t.Errorf("%s: %d MiB", line, got)
		}
	}
	runtime.KeepAlive(held)
}

func TestMemoryIsTrueWhateverTheKeeperHolds(t *testing.T) {
	lean := newProber(t, true, false)
	lean.run("nothing") // starts its keeper before the marker exists
	t.Chdir(t.TempDir())
	must(t, os.WriteFile(ballast.Marker, nil, 0o600))
	fat := newProber(t, true, false)

	status, err := os.ReadFile(fmt.Sprintf("/proc/%s/status", fat.run("parent").Stderr))
	must(t, err)
	_, figure, _ := strings.Cut(string(status), "VmRSS:")
	var keeperKiB int
	_, err = fmt.Sscan(figure, &keeperKiB)
	must(t, err)
	if keeperKiB<<10 < ballast.Size {
		t.Fatalf("the keeper holds only %d KiB", keeperKiB)
	}

	for _, ending := range []string{"heap", "heap-then-fail", "heap-then-crash"} {
		for _, mib := range []int64{0, 5, 30, 100} {
			line := fmt.Sprint(ending, " ", mib)
			leanPeak := lean.run(line).PeakRSS
			fatPeak := fat.run(line).PeakRSS
			t.Logf("%s: %d KiB and %d KiB", line, leanPeak>>10, fatPeak>>10)
			if min(leanPeak, fatPeak) <= mib<<20 || max(leanPeak, fatPeak) > (mib+4)<<20 {
				t.Errorf("%s: a peak is not within 4 MiB above what the program touched", line)
			}
		}
	}
}

func TestConfinedProgramsAreStoppedAtTheirLimits(t *testing.T) {
	b := newProber(t, true, false)
	limits := &b.command.Limits
	limits.Memory = 64 << 20
	for _, line := range []string{"heap 200", "array 200", "hog-in-thread 200", "page-tables 64"} {
		if exit := b.run(line); exit.PeakRSS <= limits.Memory || exit.Idle {
			t.Errorf("%s: %d bytes, idle %v", line, exit.PeakRSS, exit.Idle)
		}
	}
	if exit := b.run("stdout 100"); !exit.Truncated || int64(len(exit.Stdout)) != limits.Output {
		t.Errorf("stdout: kept %d bytes, truncated %v", len(exit.Stdout), exit.Truncated)
	}
	exit := b.run("stderr 20")
	if exit.Failed() || len(exit.Stderr) > 8<<10 || !bytes.HasSuffix(exit.StderrTail, []byte("end")) {
		t.Errorf("stderr: kept %d bytes, failed %v", len(exit.Stderr), exit.Failed())
	}
	limits.CPU = 200 * time.Millisecond
	limits.Wall = 300 * time.Millisecond
	if exit := b.run("spin 5000"); exit.CPU <= limits.CPU || exit.CPU > limits.CPU+100*time.Millisecond || exit.Idle {
		t.Errorf("a busy loop used %v, idle %v", exit.CPU, exit.Idle)
	}
	if exit := b.run("sleep"); !exit.Idle || len(exit.Stdout) > 0 || exit.Asleep < limits.Wall/2 {
		t.Errorf("a sleeper printed %q, idle %v", exit.Stdout, exit.Idle)
	}
}

func TestAStackLimitOfTheHostsIsNotTheProgramsFault(t *testing.T) {
	const limitedVar = "TEST_STACK_LIMITED"
	if os.Getenv(limitedVar) == "" {
		newProber(t, true, false)
		passes(t, again(t, t.Name(), true, limitedVar+"=1"))
		return
	}
	must(t, syscall.Setrlimit(syscall.RLIMIT_STACK, &syscall.Rlimit{Cur: 8 << 20, Max: 8 << 20}))
	b := newProber(t, true, false)
	for _, overflow := range []string{"recurse", "local-array"} {
		b.command.Args = []string{"./probe", overflow, "1000000"}
		if _, err := b.box.Run(t.Context(), b.command); !strings.Contains(fmt.Sprint(err), "ulimit -s") {
			t.Errorf("%s: got %v", overflow, err)
		}
	}
}

func TestAddressesRepeat(t *testing.T) {
	if exec.Command("setarch", "-R", "true").Run() != nil {
		t.Skip("this container does not let randomisation be turned off")
	}
	b := newProber(t, true, false)
	first := b.run("address").Stderr
	second := b.run("address").Stderr
	if !bytes.Equal(first, second) {
		t.Errorf("%s, then %s", first, second)
	}
}

func TestWaitingForACoreIsFree(t *testing.T) {
	b := newProber(t, true, false)
	b.command.Args = []string{"./probe", "spin", "140"}
	b.command.Limits.CPU = 200 * time.Millisecond
	b.command.Limits.Wall = 200 * time.Millisecond
	var crowd sync.WaitGroup
	for range min(4*runtime.NumCPU(), 32) {
		crowd.Go(func() {
			if exit, err := b.box.Run(t.Context(), b.command); err != nil || exit.Failed() {
				t.Errorf("%+v, %v", exit, err)
			}
		})
	}
	crowd.Wait()
}
