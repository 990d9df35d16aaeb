package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"firejudge/judge/internal/files"
)

// workspace is a temporary folder with a built firejudge. After its first error it
// does nothing more, so that a benchmark reads as a plain list of steps.
type workspace struct {
	dir    string
	cache  string
	serial int
	peak   int64 // of the last firejudge's own process, in KiB
	output []byte
	err    error
}

// newWorkspace copies a firejudge binary or, given "", builds one.
func newWorkspace(binary string) (*workspace, error) {
	dir, err := os.MkdirTemp("", "firejudge-benchmark")
	if err != nil {
		return nil, err
	}
	w := &workspace{dir: dir}
	w.emptyCache()
	if binary == "" {
		w.check(exec.Command("go", "build", "-o", w.path("firejudge"), ".").Run())
	} else {
		w.check(os.WriteFile(w.path("firejudge"), []byte(w.read(binary)), 0o700))
	}
	if w.err != nil {
		w.close()
		return nil, w.err
	}
	return w, nil
}

func (w *workspace) close() { _ = os.RemoveAll(w.dir) }

func (w *workspace) check(err error) {
	if w.err == nil {
		w.err = err
	}
}

func (w *workspace) path(name string) string { return filepath.Join(w.dir, name) }

// uniqueName returns a name that has not been used.
func (w *workspace) uniqueName(kind string) string {
	w.serial++
	return fmt.Sprint(kind, w.serial)
}

func (w *workspace) emptyCache() {
	w.check(os.RemoveAll(w.cache))
	w.cache = w.path(w.uniqueName("cache"))
}

func (w *workspace) read(path string) string {
	text, err := os.ReadFile(path)
	w.check(err)
	return string(text)
}

func (w *workspace) write(name, text string) {
	w.check(files.WriteBytes(w.path(name), []byte(text)))
}

func (w *workspace) command(program string, args ...string) *exec.Cmd {
	c := exec.Command(program, args...)
	c.Dir = w.dir
	c.Env = append(os.Environ(), "FIREJUDGE_CACHE="+w.cache)
	return c
}

// time runs a command, which must succeed, and calls during with its process id.
func (w *workspace) time(c *exec.Cmd, during func(pid int, ended <-chan struct{})) time.Duration {
	if w.err != nil {
		return 1
	}
	var stdout, stderr bytes.Buffer
	c.Stdout = &stdout
	c.Stderr = &stderr
	started := time.Now()
	err := c.Start()
	took := time.Duration(1)
	if err == nil {
		ended := make(chan struct{})
		go func() {
			err = c.Wait()
			took = time.Since(started)
			close(ended)
		}()
		during(c.Process.Pid, ended)
		<-ended
	}
	w.output = stdout.Bytes()
	if err != nil {
		w.check(fmt.Errorf("%v: %w\n%.2000s%.2000s", c.Args, err, &stdout, &stderr))
	}
	return took
}

func (w *workspace) shell(script string) time.Duration {
	return w.time(w.command("bash", "-euo", "pipefail", "-c", script), func(int, <-chan struct{}) {})
}

// firejudge samples the judge's own peak memory: what the kernel reports at its
// exit would be the largest compiler's.
func (w *workspace) firejudge(args ...string) time.Duration {
	w.peak = 0
	return w.time(w.command(w.path("firejudge"), args...), func(pid int, ended <-chan struct{}) {
		for ticks := time.Tick(20 * time.Millisecond); ; {
			select {
			case <-ended:
				return
			case <-ticks:
				status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
				_, figure, _ := bytes.Cut(status, []byte("VmHWM:"))
				_, _ = fmt.Sscan(string(figure), &w.peak) // it may just have exited
			}
		}
	})
}

// spawns returns the mean time to start a program and wait for it.
func (w *workspace) spawns(n int, program string, args ...string) time.Duration {
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	w.check(err)
	defer null.Close()
	argv := append([]string{program}, args...)
	attr := &os.ProcAttr{Dir: w.dir, Files: []*os.File{null, null, null}}
	started := time.Now()
	for i := 0; i < n && w.err == nil; i++ {
		p, err := os.StartProcess(w.path(program), argv, attr)
		if err == nil {
			_, err = p.Wait()
		}
		w.check(err)
	}
	return time.Since(started) / time.Duration(n)
}
