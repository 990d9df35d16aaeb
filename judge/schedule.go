package judge

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// caseTracker holds one solution's results so far. Cases run side by side, so it
// also works out which of them a run in suite order would never have reached.
type caseTracker struct {
	cases []Case
	stop  Stop

	mu           sync.Mutex
	results      []CaseResult
	firstFailure map[string]int // in each scope, the first case known to fail
	running      map[int]context.CancelFunc
}

// scope names the cases that a failure of case i can make needless: its group, or "" for all.
func (t *caseTracker) scope(i int) string {
	if t.stop == WithinGroup {
		return t.cases[i].Group
	}
	return ""
}

// skipped reports whether an earlier failure has made case i needless.
func (t *caseTracker) skipped(i int) bool {
	first, found := t.firstFailure[t.scope(i)]
	return found && first < i && t.stop != Never
}

// record keeps a result, and stops the runs that it makes needless.
func (t *caseTracker) record(i int, result CaseResult) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.results[i] = result
	first, found := t.firstFailure[t.scope(i)]
	if result.Verdict == NotRun || result.Verdict == Accepted || found && first <= i {
		return
	}
	t.firstFailure[t.scope(i)] = i
	for other, cancel := range t.running {
		if t.skipped(other) {
			cancel()
		}
	}
}

// recount finds the first failures afresh, after a result has changed.
func (t *caseTracker) recount() {
	t.firstFailure = map[string]int{}
	for i, result := range t.results {
		t.record(i, result)
	}
}

func (t *caseTracker) wanted(i int) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.results[i].Verdict == NotRun && !t.skipped(i)
}

// begin returns the context for a run of case i, and what to call when it ends.
func (t *caseTracker) begin(ctx context.Context, i int) (context.Context, func()) {
	ctx, cancel := context.WithCancel(ctx)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.running[i] = cancel
	if t.skipped(i) {
		cancel()
	}
	return ctx, func() {
		cancel()
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.running, i)
	}
}

// runCases returns the results that running the cases one by one would give.
func (s *solutionRun) runCases(ctx context.Context) ([]CaseResult, error) {
	cases := s.batch.Suite.Cases
	t := &caseTracker{
		cases:   cases,
		stop:    s.batch.Stop,
		results: make([]CaseResult, len(cases)),
		running: map[int]context.CancelFunc{},
	}
	for i, c := range cases {
		if result, found := s.stored.Cases[c.Hash]; found {
			result.Name = c.Name
			result.Cached = true
			t.results[i] = result
		}
	}
	for again := true; again; {
		t.recount()
		err := s.runWanted(ctx, t)
		if err == nil {
			again, err = s.confirmTimeOuts(ctx, t)
		}
		if err != nil {
			return []CaseResult{}, err
		}
	}
	counted := []CaseResult{}
	for i, result := range t.results {
		if t.skipped(i) {
			continue
		}
		counted = append(counted, result)
		if !result.Cached {
			s.remember(cases[i], result)
		}
	}
	return slices.Clip(counted), nil
}

// runWanted starts the cases in order as slots come free.
func (s *solutionRun) runWanted(ctx context.Context, t *caseTracker) error {
	g, together := errgroup.WithContext(ctx)
	var runner *caseRunner
	for i := range t.cases {
		if !t.wanted(i) {
			continue
		}
		if runner == nil {
			var err error
			runner, err = s.newCaseRunner(ctx)
			if err != nil {
				return err // no case has started
			}
		}
		if s.judge.slots.Acquire(together, 1) != nil {
			break
		}
		g.Go(func() error {
			defer s.judge.slots.Release(1)
			ctx, end := t.begin(together, i)
			defer end()
			result, err := runner.run(ctx, t.cases[i])
			if ctx.Err() != nil {
				return nil
			}
			t.record(i, result)
			return err
		})
	}
	if err := g.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

// confirmTimeOuts runs again each time-out that counts. It reports whether one was
// overturned, since the cases after it are then wanted again.
func (s *solutionRun) confirmTimeOuts(ctx context.Context, t *caseTracker) (overturned bool, err error) {
	for i, first := range t.results {
		if first.Verdict != TimeLimit || first.Confirmed || t.skipped(i) {
			continue
		}
		second, err := s.runAgain(ctx, t.cases[i], first)
		if err != nil {
			return false, err
		}
		second.Confirmed = true
		t.results[i] = second
		if second.Verdict == Accepted {
			return true, nil
		}
	}
	return false, nil
}

// runAgain repeats a case that timed out. A busy neighbour slows a program through the
// caches that they share, so the second run is alone. That makes everyone else wait,
// so two kinds of program are not given it: one that timed out asleep, and, while
// other batches are waiting, one that cannot finish even in three times the limit.
func (s *solutionRun) runAgain(ctx context.Context, c Case, first CaseResult) (CaseResult, error) {
	suite := s.batch.Suite
	if first.Idle {
		return s.judge.tryInSlot(ctx, s.program, suite, c)
	}
	if s.judge.batches.Load() > 1 && s.judge.Jobs() > 1 {
		const worstSlowdown = 3
		generous := *suite
		generous.Limits.CPU *= worstSlowdown
		generous.Limits.Wall *= worstSlowdown
		result, err := s.judge.tryInSlot(ctx, s.program, &generous, c)
		if err != nil || result.Verdict == TimeLimit {
			return first, err
		}
	}
	return s.judge.TryAlone(ctx, s.program, suite, c)
}
