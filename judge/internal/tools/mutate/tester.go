package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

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
}

func newTester(cacheDir string, rounds int) (*tester, error) {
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
	suite, stress *judge.Result // only a survivor of the suite is stressed
}

// examine judges the mutants of one source, and stresses those that survive.
func (mt *tester) examine(ctx context.Context, path string) ([]outcome, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if len(mt.languages.For(path)) == 0 {
		return nil, fmt.Errorf("%s is in no known language; name a C or C++ source", path)
	}
	original, err := mt.try(ctx, mt.suite, path, []mutant{{text: string(source)}})
	if err != nil {
		return nil, err
	}
	if verdict := original[0].Verdict; verdict != judge.Accepted {
		return nil, fmt.Errorf("%s is %v before any change; name a correct solution", path, verdict)
	}

	all := mutants(string(source))
	results, err := mt.try(ctx, mt.suite, path, all)
	if err != nil {
		return nil, err
	}
	outcomes := make([]outcome, len(all))
	for i, m := range all {
		outcomes[i] = outcome{mutant: m, suite: &results[i]}
		if results[i].Verdict == judge.Accepted {
			stressed, err := mt.try(ctx, mt.stress, path, all[i:i+1])
			if err != nil {
				return nil, err
			}
			outcomes[i].stress = &stressed[0]
		}
	}
	return outcomes, nil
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
