package explain

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"firejudge/judge"
	"firejudge/judge/toolchain"
)

// Hunt is a search for an input on which a program fails. Items may be read while it runs.
type Hunt struct {
	Judge   *judge.Judge
	Problem Generator
	Program *toolchain.Program
	Checker judge.Checker
	Limits  judge.Limits
	Seed    uint64
	Items   atomic.Int64 // tried so far

	rounds atomic.Int64
}

// failureFound ends the hunt.
type failureFound struct{ judge.Case }

func (failureFound) Error() string { return "found a failing input" }

// Run returns a failing case, or nil if none turned up before the time was over.
func (h *Hunt) Run(ctx context.Context, duration time.Duration) (*judge.Case, error) {
	timed, cancel := context.WithTimeout(ctx, duration)
	defer cancel()
	g, together := errgroup.WithContext(timed)
	for range h.Judge.Jobs() {
		g.Go(func() error { return h.work(together) })
	}
	err := g.Wait()
	if failing, ok := errors.AsType[failureFound](err); ok {
		return &failing.Case, nil
	}
	if timed.Err() != nil {
		return nil, ctx.Err()
	}
	return nil, err
}

func (h *Hunt) work(ctx context.Context) error {
	limits := h.Limits.For(h.Program.BuiltAs())
	scale := 1 // how many times a case's worth of small items the program has shown it can take
	for {
		round := h.rounds.Add(1) - 1
		var input Generated
		var trial judge.Trial
		try := func() (err error) {
			trial, err = judge.Try(ctx, h.Program, limits, h.Checker, fmt.Sprint("round-", round+1), input.Data)
			return err
		}
		err := h.Judge.WithSlot(ctx, func() (err error) {
			input, err = h.Problem.Generate(h.Seed, round, scale)
			if err != nil {
				return err
			}
			return try()
		})
		if err == nil && trial.Verdict == judge.TimeLimit && !input.Oversized {
			err = h.Judge.Alone(ctx, try)
		}
		switch v := trial.Verdict; {
		case err != nil:
			return err
		case v == judge.Accepted:
			h.Items.Add(int64(input.Items))
			if input.CanGrow && trial.CPUMS < float64(limits.CPU.Milliseconds())/16 {
				scale *= 4
			}
		case input.Oversized && (v == judge.TimeLimit || v == judge.MemoryLimit || v == judge.OutputLimit):
			scale = 1 // the limits were not meant for so many
		default:
			h.Items.Add(int64(input.Items))
			failing := judge.NewCase(input.Family+" (generated)", input.Data)
			failing.Public = true
			return failureFound{failing}
		}
	}
}
