package judge

import (
	"context"
	"fmt"
	"syscall"

	"github.com/docker/go-units"

	"firejudge/judge/sandbox"
	"firejudge/judge/toolchain"
)

// Trial is one judged run.
type Trial struct {
	CaseResult
	Output []byte
}

// Try runs a program on one input under these limits, and judges the run. The
// caller holds a slot.
func Try(ctx context.Context, p *toolchain.Program, limits sandbox.Limits, checker Checker, name string, data Data) (Trial, error) {
	// No limit may fail the right answer, even with a space and a CR on every line.
	limits.Output = max(limits.Output, 2*int64(len(data.Answer)))
	exit, err := p.Run(ctx, data.Input, limits)
	if err != nil {
		return Trial{}, err
	}
	t := Trial{CaseResult{Name: name, CPUMS: milliseconds(exit.CPU), WallMS: milliseconds(exit.Wall), MemoryKiB: exit.PeakRSS >> 10}, exit.Stdout}
	if t.Finding = conduct(exit, limits); t.Verdict == NotRun {
		if t.Finding, err = checker.Check(ctx, name, data, exit.Stdout); err != nil {
			return Trial{}, err
		}
	}
	// A thread that runs out of memory leaves a wrong output and status 0.
	if (t.Verdict == RuntimeError || t.Verdict == WrongAnswer) && p.OutOfMemory(exit) {
		t.Finding = Finding{Verdict: MemoryLimit, Message: "ran out of memory under the limit of " + units.BytesSize(float64(limits.Memory))}
	}
	if t.Verdict == Accepted {
		t.NearLimit = exit.CPU > limits.CPU*4/5 || exit.PeakRSS > limits.Memory*4/5
	} else {
		const stderrKept = 4 << 10
		t.Stderr, t.Denied = Clip(p.Reword(exit.Stderr), stderrKept), exit.Denied
	}
	return t, nil
}

// TryAlone runs a program on a case once nothing else of this judge's is running.
func (j *Judge) TryAlone(ctx context.Context, p *toolchain.Program, checker Checker, c Case) (result CaseResult, err error) {
	err = j.Alone(ctx, func() error {
		result, err = j.try(ctx, p, checker, c)
		return err
	})
	return result, err
}

func (j *Judge) try(ctx context.Context, p *toolchain.Program, checker Checker, c Case) (CaseResult, error) {
	var trial Trial
	data, err := c.Load()
	if err == nil {
		trial, err = Try(ctx, p, p.Limits(j.Limits), checker, c.Name, data)
	}
	if err != nil {
		return CaseResult{}, fmt.Errorf("case %s: %w", c.Name, err)
	}
	return trial.CaseResult, nil
}

// conduct finds fault with how a run went, whatever it printed. This is the
// precedence of verdicts.
func conduct(exit *sandbox.Exit, limits sandbox.Limits) Finding {
	switch {
	case exit.PeakRSS > limits.Memory:
		return Finding{Verdict: MemoryLimit, Message: "used more than " + units.BytesSize(float64(limits.Memory)) + " of memory"}
	case exit.Truncated:
		return Finding{Verdict: OutputLimit, Message: "printed more than " + units.BytesSize(float64(limits.Output))}
	case exit.CPU > limits.CPU:
		return Finding{Verdict: TimeLimit, Message: fmt.Sprintf("used more than %v of CPU time", limits.CPU)}
	case exit.Idle:
		return Finding{Verdict: TimeLimit, Message: fmt.Sprintf("idle: still sleeping or waiting after %v", limits.Wall)}
	case exit.Signal != 0:
		return Finding{Verdict: RuntimeError, Message: fmt.Sprintf("crashed: %v (signal %d)", syscall.Signal(exit.Signal), exit.Signal)}
	case exit.Code != 0:
		return Finding{Verdict: RuntimeError, Message: fmt.Sprintf("exited with status %d", exit.Code)}
	}
	return Finding{}
}
