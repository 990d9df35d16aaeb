package explain

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"firejudge/judge"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/internal/problem/fire/gen"
	"firejudge/judge/toolchain"
)

// A kind is one sort of input to try.
type kind struct {
	family     string
	rows, cols gen.Range
	count      int // as many as a case of the suite may hold
	most       int // how many a fast program is given at once
}

// kinds take turns. Most mistakes show on small mazes, which are cheap, so
// those come most often.
var kinds = []kind{
	{"random", gen.Between(1, 6), gen.Between(1, 6), 300, 30_000},
	{"race", gen.Between(3, 8), gen.Between(3, 8), 300, 10_000},
	{"mixed", gen.Between(1, 12), gen.Between(1, 12), 300, 10_000},
	{"random", gen.Between(3, 9), gen.Between(3, 9), 300, 30_000},
	{"mixed", gen.Between(10, 120), gen.Between(10, 120), 50, 50},
	{"random", gen.Between(2, 7), gen.Between(2, 7), 300, 30_000},
	{"crowd", gen.Between(4, 9), gen.Between(4, 9), 300, 5_000},
	{"mixed", gen.Between(1, 1000), gen.Between(1, 1000), 2, 2},
	{"random", gen.Between(3, 6), gen.Between(3, 6), 300, 30_000},
	{"mixed", gen.Between(998, 1000), gen.Between(998, 1000), 1, 1},
}

// Hunt is one search. Mazes may be read while it runs.
type Hunt struct {
	Judge   *judge.Judge
	Program *toolchain.Program
	Checker judge.Checker
	Limits  judge.Limits
	Seed    uint64
	Mazes   atomic.Int64 // answered rightly so far

	rounds atomic.Int64
}

// found ends the hunt.
type found struct{ judge.Case }

func (found) Error() string { return "found a failing input" }

// Run returns a failing case, or nil if none turned up before the time was over.
func (h *Hunt) Run(ctx context.Context, duration time.Duration) (*judge.Case, error) {
	timed, cancel := context.WithTimeout(ctx, duration)
	defer cancel()
	g, together := errgroup.WithContext(timed)
	for range h.Judge.Jobs() {
		g.Go(func() error { return h.work(together) })
	}
	err := g.Wait()
	if failing, ok := errors.AsType[found](err); ok {
		return &failing.Case, nil
	} else if timed.Err() != nil {
		return nil, ctx.Err()
	}
	return nil, err
}

func (h *Hunt) work(ctx context.Context) error {
	limits := h.Limits.For(h.Program.BuiltAs())
	scale := 1 // how many times a case's worth of small mazes the program has shown it can take
	for {
		round := h.rounds.Add(1) - 1
		k := kinds[round%int64(len(kinds))]
		spec := gen.Spec{Name: fmt.Sprint("round-", round+1), Family: k.family, Rows: k.rows, Cols: k.cols, Count: min(k.count*scale, k.most), Seed: h.Seed}
		var data judge.Data
		var trial judge.Trial
		try := func() (err error) {
			trial, err = judge.Try(ctx, h.Program, limits, h.Checker, spec.Name, data)
			return err
		}
		err := h.Judge.WithSlot(ctx, func() error {
			mazes, err := gen.Generate(spec)
			if err != nil {
				return err
			}
			data = fireproblem.Answer(mazes)
			return try()
		})
		oversized := spec.Count > k.count
		if err == nil && trial.Verdict == judge.TimeLimit && !oversized {
			err = h.Judge.Alone(ctx, try)
		}
		switch v := trial.Verdict; {
		case err != nil:
			return err
		case v == judge.Accepted:
			h.Mazes.Add(int64(spec.Count))
			if spec.Count < k.most && trial.CPUMS < float64(limits.CPU.Milliseconds())/16 {
				scale *= 4
			}
		case oversized && (v == judge.TimeLimit || v == judge.MemoryLimit || v == judge.OutputLimit):
			scale = 1 // the limits were not meant for so many
		default:
			h.Mazes.Add(int64(spec.Count))
			failing := judge.NewCase(fmt.Sprintf("%s (generated)", k.family), data)
			failing.Public = true
			return found{failing}
		}
	}
}
