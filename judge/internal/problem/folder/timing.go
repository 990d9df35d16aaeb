package folder

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/sandbox"
	"firejudge/judge/toolchain"
)

// measuringLimit is the CPU time that a submission may take while it is being timed.
const measuringLimit = time.Minute

// Derived is a time limit worked out from a package's submissions.
type Derived struct {
	Limit time.Duration // 0 if no submission could be timed
	Basis string        // how, in words
}

// DeriveTime times the submissions that must not be too slow, with Python under pypy unless that is nil.
// No two timings agree, so the first limit is kept in the cache
// until the cases, those submissions or their compilers change.
func (p *Package) DeriveTime(
	ctx context.Context, j *judge.Judge, store *cache.Cache, limits sandbox.Limits, all *Submissions,
	pypy *toolchain.Language,
) (Derived, error) {
	suite := &judge.Suite{Cases: p.Cases, Checker: judge.Checker{Name: "any output", Check: acceptAny}}
	limits.CPU = measuringLimit
	limits.Wall = measuringLimit
	suite.Limits = judge.Limits{Limits: limits}
	parts := []string{"time limit", suite.Hash(), fmt.Sprint(p.Limits.multiplier, p.Limits.resolution)}
	for _, s := range all.timed {
		build, _ := j.BuildKey(ctx, s.Source) // judging it says what is wrong
		parts = append(parts, build)
		if pypy != nil && isPython(s) {
			s.Source.Languages = []*toolchain.Language{pypy}
			build, _ = j.BuildKey(ctx, s.Source)
			parts = append(parts, build)
		}
	}
	key := cache.Key(parts...)
	if d, found := cache.Load[Derived](store, key); found {
		return d, nil
	}
	record := runWithPyPy(ctx, j, judge.Batch{Suite: suite, Solutions: slices.Clone(all.timed)}, pypy)
	if err := ctx.Err(); err != nil {
		return Derived{}, err
	}
	d, err := p.Limits.derive(record.Results)
	if err != nil || d.Limit == 0 {
		return d, err
	}
	// Another shard may have finished first.
	if first, found := cache.Load[Derived](store, key); found {
		return first, nil
	}
	cache.Save(store, key, d)
	return d, nil
}

func acceptAny(context.Context, string, judge.Data, []byte) (judge.Finding, error) {
	return judge.Finding{Verdict: judge.Accepted}, nil
}

func (l Limits) derive(results []judge.Result) (Derived, error) {
	var slowest float64
	var name string
	for _, r := range results {
		if r.Verdict == judge.JudgeError {
			return Derived{}, fmt.Errorf("timing %s: %s", r.Name, r.Fault)
		}
		// One that never finishes is misfiled, and its verdict will show it.
		if ms, _ := r.Peak(); len(r.Cases) > 0 && r.Verdict != judge.TimeLimit && ms >= slowest {
			slowest = ms
			name = r.Name
		}
	}
	if name == "" {
		return Derived{}, nil
	}
	steps := max(1, math.Ceil(slowest*l.multiplier*float64(time.Millisecond)/float64(l.resolution)))
	basis := fmt.Sprintf("%g times the %.1f ms of %s, rounded up", l.multiplier, slowest, name)
	return Derived{time.Duration(steps) * l.resolution, basis}, nil
}
