package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/internal/config"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/toolchain"
)

// tester judges mutants under the project's own config. Close it.
type tester struct {
	*judge.Judge
	languages     toolchain.Languages
	suite, stress *judge.Suite
	reseeded      []*judge.Suite
}

func newTester(cacheDir string, rounds, seeds int) (*tester, error) {
	defaults, err := os.ReadFile(config.DefaultName)
	if err != nil {
		return nil, fmt.Errorf("%w; run this from the top of the repository", err)
	}
	c, err := config.Load(defaults, os.DevNull)
	if err != nil {
		return nil, err
	}
	for _, language := range c.Languages {
		// A mutant that does not compile would be tried under every standard.
		language.Standards = language.Standards[:min(1, len(language.Standards))]
	}
	cpp := c.Languages["cpp"]
	cpp.Precompile = append(cpp.Precompile, []string{"vector"}) // the bit-parallel solution's heaviest header
	// No mutant sleeps, and a busy machine must not count as a kill.
	c.Limits.Wall = time.Minute

	mt := &tester{languages: c.Languages}
	store := cache.Open(cacheDir, c.CacheSize)
	c.Cases = []config.Located{{Value: fireproblem.Folder}}
	mt.suite, err = fireproblem.Problem{Config: c, Cache: store}.Cases()
	if err != nil {
		return nil, err
	}
	for seed := range uint64(seeds) {
		other, err := fireproblem.Problem{Config: c, Cache: store}.WithSeed(seed + 1).Cases()
		if err != nil {
			return nil, err
		}
		mt.reseeded = append(mt.reseeded, other)
	}
	c.Cases = []config.Located{}
	c.Groups = nil
	c.Generated = stressCases(rounds)
	mt.stress, err = fireproblem.Problem{Config: c, Cache: store}.Cases()
	if err != nil {
		return nil, err
	}
	mt.Judge, err = judge.New(judge.Options{Limits: c.RunLimits(), Cache: store})
	return mt, err
}

// outcome is what became of one mutant.
type outcome struct {
	mutant
	suite, stress  *judge.Result // only a survivor of the suite is stressed
	oneCaseRejects bool
	otherUnder     []uint64 // the seeds under which it passes if it was rejected, or the reverse
}

// examine judges one source and its mutants.
func (mt *tester) examine(ctx context.Context, path string) (*judge.Result, []outcome, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	if len(mt.languages.For(path)) == 0 {
		return nil, nil, fmt.Errorf("%s is in no known language; name a C or C++ source", path)
	}
	all := mutants(string(source))
	results, err := mt.try(ctx, mt.suite, path, append([]mutant{{text: string(source)}}, all...))
	if err != nil {
		return nil, nil, err
	}
	original := &results[0]
	if original.Verdict != judge.Accepted {
		return nil, nil, fmt.Errorf("%s is %v before any change; name a correct solution", path, original.Verdict)
	}
	outcomes := make([]outcome, len(all))
	var g errgroup.Group
	g.SetLimit(mt.Jobs())
	for i, m := range all {
		outcomes[i] = outcome{mutant: m, suite: &results[i+1]}
		if outcomes[i].suite.Verdict != judge.CompileError {
			g.Go(func() error { return mt.followUp(ctx, path, &outcomes[i]) })
		}
	}
	return original, outcomes, g.Wait()
}

// followUp stresses a survivor, or sees whether a rejection rests on one case. Then it
// tries the other seeds.
func (mt *tester) followUp(ctx context.Context, path string, o *outcome) error {
	accepted := o.suite.Verdict == judge.Accepted
	next := mt.stress
	stored := false
	if !accepted {
		at := slices.IndexFunc(mt.suite.Cases, func(c judge.Case) bool { return c.Name == o.suite.Failure().Name })
		stored = mt.suite.Cases[at].Family == ""
		next = new(*mt.suite)
		next.Cases = slices.Delete(slices.Clone(next.Cases), at, at+1)
	}
	results, err := mt.try(ctx, next, path, []mutant{o.mutant})
	if err != nil {
		return err
	}
	if accepted {
		o.stress = &results[0]
	} else {
		o.oneCaseRejects = results[0].Verdict == judge.Accepted
	}
	if stored {
		return nil // no seed changes that case
	}
	for _, suite := range mt.reseeded {
		results, err := mt.try(ctx, suite, path, []mutant{o.mutant})
		if err != nil {
			return err
		}
		if (results[0].Verdict == judge.Accepted) != accepted {
			o.otherUnder = append(o.otherUnder, suite.Seed)
		}
	}
	return nil
}

// try returns a result for each mutant, or an error if the judge failed on any.
func (mt *tester) try(ctx context.Context, s *judge.Suite, path string, mutants []mutant) ([]judge.Result, error) {
	batch := judge.Batch{Suite: s}
	for _, m := range mutants {
		batch.Solutions = append(batch.Solutions, judge.Solution{Name: m.String(), Source: toolchain.Source{
			Files:     []toolchain.File{{Name: filepath.Base(path), Data: []byte(m.text)}},
			Languages: mt.languages.For(path),
		}})
	}
	results := mt.Run(ctx, batch).Results
	for _, r := range results {
		if r.Verdict == judge.JudgeError {
			return nil, fmt.Errorf("%s:%s: %s", path, r.Name, r.Fault)
		}
	}
	return results, ctx.Err()
}
