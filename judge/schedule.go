package judge

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// sheet is one solution's results so far. Cases run side by side, so it also
// works out which of them a run in suite order would never have reached.
type sheet struct {
	cases   []Case
	stop    Stop
	mu      sync.Mutex
	results []CaseResult
	failed  map[string]int // in each scope, the first case known to fail
	running map[int]context.CancelFunc
}

// scope names the cases that a failure of case i spares.
func (s *sheet) scope(i int) string {
	if s.stop == WithinGroup {
		return s.cases[i].Group
	}
	return ""
}

func (s *sheet) spared(i int) bool {
	first, found := s.failed[s.scope(i)]
	return found && first < i && s.stop != Never
}

// enter records a result, and stops the runs that it makes needless.
func (s *sheet) enter(i int, result CaseResult) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.results[i] = result
	if first, found := s.failed[s.scope(i)]; result.Verdict > Accepted && (!found || i < first) {
		s.failed[s.scope(i)] = i
		for other, cancel := range s.running {
			if s.spared(other) {
				cancel()
			}
		}
	}
}

func (s *sheet) wanted(i int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.results[i].Verdict == NotRun && !s.spared(i)
}

// begin returns the context for a run of case i, and what to call when it ends.
func (s *sheet) begin(ctx context.Context, i int) (context.Context, func()) {
	ctx, cancel := context.WithCancel(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running[i] = cancel; s.spared(i) {
		cancel()
	}
	return ctx, func() {
		cancel()
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.running, i)
	}
}

// runCases returns the results that running the cases one by one would give.
func (h *hearing) runCases(ctx context.Context) ([]CaseResult, error) {
	s := &sheet{cases: h.batch.Suite.Cases, stop: h.batch.Stop, running: map[int]context.CancelFunc{}}
	s.results = make([]CaseResult, len(s.cases))
	for i, c := range s.cases {
		if result, found := h.known.Cases[c.Hash]; found {
			result.Name, result.Cached = c.Name, true
			s.results[i] = result
		}
	}
	for again := true; again; {
		s.failed = map[string]int{}
		for i, result := range s.results {
			s.enter(i, result)
		}
		err := h.runWanted(ctx, s)
		if err == nil {
			again, err = h.confirmTimeOuts(ctx, s)
		}
		if err != nil {
			return []CaseResult{}, err
		}
	}
	if h.known.Cases == nil {
		h.known.Cases = map[string]CaseResult{}
	}
	for i, result := range s.results {
		if s.spared(i) {
			s.results[i] = CaseResult{}
		} else if !result.Cached {
			h.known.Cases[s.cases[i].Hash], h.changed = result, true
		}
	}
	return slices.Clone(slices.DeleteFunc(s.results, func(r CaseResult) bool { return r.Verdict == NotRun })), nil
}

// runWanted starts the cases in order as slots come free.
func (h *hearing) runWanted(ctx context.Context, s *sheet) error {
	g, together := errgroup.WithContext(ctx)
	for i := range s.cases {
		if !s.wanted(i) {
			continue
		}
		if err := h.build(ctx); err != nil {
			return err // before any case has started
		}
		if h.Builder.Slots.Acquire(together, 1) != nil {
			break
		}
		g.Go(func() error {
			defer h.Builder.Slots.Release(1)
			ctx, end := s.begin(together, i)
			defer end()
			result, err := h.try(ctx, h.program, h.batch.Suite.Checker, s.cases[i])
			if ctx.Err() != nil {
				return nil
			}
			s.enter(i, result)
			return err
		})
	}
	if err := g.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

// confirmTimeOuts runs again, alone, each time-out that counts: a busy neighbour
// slows a program through the caches that they share. It reports whether one
// was overturned, since the cases after it are then wanted again.
func (h *hearing) confirmTimeOuts(ctx context.Context, s *sheet) (overturned bool, err error) {
	for i := range s.results {
		result := &s.results[i]
		if result.Verdict != TimeLimit || result.Confirmed || s.spared(i) {
			continue
		}
		*result, err = h.TryAlone(ctx, h.program, h.batch.Suite.Checker, s.cases[i])
		if result.Confirmed = true; err != nil || result.Verdict == Accepted {
			return true, err
		}
	}
	return false, nil
}
