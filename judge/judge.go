// Package judge is the engine: it builds solutions, runs them on a suite's cases
// under limits, and gives verdicts. It knows nothing of mazes, configuration
// files or screens, and can be used as a library.
//
// A verdict is a value. An error means that the judge or its host failed, and
// makes that one solution's verdict JE. Results never depend on scheduling: the
// first failing case in suite order decides.
package judge

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"firejudge/judge/cache"
	"firejudge/judge/sandbox"
	"firejudge/judge/toolchain"
)

// Stop says which cases a solution is spared once it has failed one.
type Stop string

// The ways of stopping.
const (
	AtFirstFailure Stop = "first"
	WithinGroup    Stop = "group" // only the rest of that group, so that the others can earn points
	Never          Stop = "never"
)

// Options set up a Judge. Only Limits is required.
type Options struct {
	Limits     sandbox.Limits
	Jobs       int // how many things run at once; 0 for CPUs()
	Unconfined bool
	Cache      *cache.Cache
	Private    []string // paths that solutions must not be able to read
}

// Judge holds a sandbox and one pool of slots, which compiling, running and
// explaining all share. Close it.
type Judge struct {
	Options
	Builder *toolchain.Builder
}

// New starts a judge.
func New(o Options) (*Judge, error) {
	box, err := sandbox.New(!o.Unconfined)
	if err != nil {
		return nil, err
	}
	o.Jobs = cmp.Or(o.Jobs, CPUs())
	return &Judge{o, &toolchain.Builder{Box: box, Cache: o.Cache, Slots: semaphore.NewWeighted(int64(o.Jobs)), Private: o.Private}}, nil
}

// Close stops everything that the judge started.
func (j *Judge) Close() { j.Builder.Box.Close() }

// WithSlot calls work once a slot is free.
func (j *Judge) WithSlot(ctx context.Context, work func() error) error {
	return j.withSlots(ctx, 1, work)
}

// Alone calls work once nothing else of this judge's is running.
func (j *Judge) Alone(ctx context.Context, work func() error) error {
	return j.withSlots(ctx, int64(j.Jobs), work)
}

func (j *Judge) withSlots(ctx context.Context, n int64, work func() error) error {
	if err := j.Builder.Slots.Acquire(ctx, n); err != nil {
		return err
	}
	defer j.Builder.Slots.Release(n)
	return work()
}

// Failure is a solution's deciding case, for an Explainer.
type Failure struct {
	Source  toolchain.Source
	Program *toolchain.Program
	Case    Case
	Result  CaseResult
}

// Explainer looks into a failure. It takes slots as it needs them.
type Explainer func(context.Context, Failure) (Explanation, error)

// Batch is some solutions to judge on one suite.
type Batch struct {
	Suite     *Suite
	Solutions []Solution
	Stop      Stop // AtFirstFailure if empty
	Fresh     bool // run again what has a stored result
	Explain   Explainer
	Done      func(*Result) // called as each solution finishes, one call at a time
}

// Run judges a batch. If ctx is cancelled, it stops every program and returns
// what is known, with the other solutions NotRun.
func (j *Judge) Run(ctx context.Context, b Batch) *Record {
	b.Stop = cmp.Or(b.Stop, AtFirstFailure)
	s, l := b.Suite, j.Limits
	record := &Record{
		Schema: Schema, Isolation: j.Builder.Box.Level(),
		Suite:   SuiteRecord{s.Problem, s.Hash(), s.Seed, s.Checker.Name, b.Stop, s.Groups, s.Cases},
		Limits:  LimitsRecord{milliseconds(l.CPU), milliseconds(l.Wall), l.Memory >> 10, l.Output >> 10},
		Results: make([]Result, len(b.Solutions)),
	}
	sources := make([]toolchain.Source, len(b.Solutions))
	for i, solution := range b.Solutions {
		sources[i] = solution.Source
	}
	j.Builder.Expect(sources)

	// Some solutions wait for a precompiled header, so more are under way than
	// there are slots. With many cases each holds many results, so fewer are.
	var g errgroup.Group
	g.SetLimit(j.Jobs + min(24, 20_000/(len(s.Cases)+1)))
	var reporting sync.Mutex
	for i, solution := range b.Solutions {
		g.Go(func() error {
			record.Results[i] = j.judge(ctx, &b, solution) // own slot: no lock, stable order
			if b.Done != nil && record.Results[i].Verdict != NotRun {
				reporting.Lock()
				defer reporting.Unlock()
				b.Done(&record.Results[i])
			}
			return nil
		})
	}
	_ = g.Wait() // a solution's error is its JE, and must not stop the others
	record.Interrupted = ctx.Err() != nil
	return record
}
