//go:build !linux || !(amd64 || arm64)

package sandbox

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"firejudge/judge/sandbox/internal/keeper"
)

func strongestLevel() (Level, error) {
	return "", fmt.Errorf("it needs Linux on amd64 or arm64, and this is %s on %s", runtime.GOOS, runtime.GOARCH)
}

// runner starts commands directly. It stops them at the wall and output limits;
// CPU time is known only afterwards, and memory not at all.
type runner struct{}

func (runner) close() {}

func (runner) run(ctx context.Context, _ Level, c Command) (*Exit, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Limits.Wall)
	defer cancel()
	program := c.Args[0]
	if !filepath.IsAbs(program) {
		program = filepath.Join(c.Dir, program)
	}
	stdout := &head{size: int(c.Limits.Output), full: cancel}
	stderr := &head{size: keeper.StderrHead, full: func() {}}
	cmd := exec.CommandContext(ctx, program, c.Args[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = c.Env
	cmd.WaitDelay = time.Second
	cmd.Stdin = bytes.NewReader(c.Stdin)
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	started := time.Now()
	err := cmd.Run()
	if cmd.ProcessState == nil {
		return nil, err
	}
	exit := &Exit{Stdout: stdout.kept}
	exit.Code = cmd.ProcessState.ExitCode()
	exit.Wall = time.Since(started)
	exit.CPU = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	exit.Stderr = stderr.kept
	exit.StderrTail = stderr.kept
	exit.Truncated = stdout.cut
	exit.Idle = exit.Wall >= c.Limits.Wall && exit.CPU <= c.Limits.CPU
	return exit, nil
}

// head keeps the start of what is written to it.
type head struct {
	size int
	full func()
	kept []byte
	cut  bool
}

func (h *head) Write(p []byte) (int, error) {
	room := h.size - len(h.kept)
	h.kept = append(h.kept, p[:min(room, len(p))]...)
	if len(p) > room {
		h.cut = true
		h.full()
	}
	return len(p), nil
}
