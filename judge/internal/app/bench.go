package app

import (
	"context"

	"firejudge/judge"
	"firejudge/judge/internal/regression"
	"firejudge/judge/internal/saved"
)

// BenchOptions are how to compare variants.
type BenchOptions struct {
	Rounds   int
	Checking Progress
	Timing   func(done, of int)
}

// Bench judges the solutions under the paths, and compares those that are correct.
func (p *Project) Bench(
	ctx context.Context, paths []string, o BenchOptions,
) (*saved.Record, []regression.Ranking, error) {
	solutions, err := p.Solutions(paths)
	if err != nil {
		return nil, nil, err
	}
	for i := range solutions {
		solutions[i].Expected = []judge.Verdict{judge.Accepted}
	}
	s, err := p.start(ctx, p.Problem, foldersOf(solutions))
	if err != nil {
		return nil, nil, err
	}
	defer s.Close()
	record := s.run(ctx, solutions, judge.AtFirstFailure, JudgeOptions{Progress: o.Checking})
	trial := regression.Trial{Judge: s.Judge, Suite: s.suite, Rounds: o.Rounds, Progress: o.Timing}
	for i, solution := range solutions {
		if record.Results[i].Verdict != judge.Accepted {
			continue
		}
		program, err := s.Build(ctx, solution.Source)
		if err != nil {
			return nil, nil, err
		}
		defer program.Close()
		trial.Variants = append(trial.Variants, regression.Variant{Name: solution.Name, Program: program})
	}
	if len(trial.Variants) == 0 {
		return record, nil, ctx.Err()
	}
	rankings, err := trial.Run(ctx)
	return record, rankings, err
}
