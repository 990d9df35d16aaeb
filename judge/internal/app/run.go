package app

import (
	"context"
	"slices"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/internal/files"
	"firejudge/judge/internal/regression"
	"firejudge/judge/internal/saved"
)

// RunOptions are how to judge solutions.
type RunOptions struct {
	JudgeOptions
	Baseline string // a file of saved results to compare with
}

// Run judges the solutions under the paths, or else those in the config.
func (p *Project) Run(ctx context.Context, paths []string, o RunOptions) (*saved.Record, error) {
	all, err := p.Solutions(paths)
	if err != nil {
		return nil, err
	}
	var baseline *saved.Record
	if o.Baseline != "" {
		baseline, err = saved.Read(o.Baseline)
		if err != nil {
			return nil, files.BadInput(err)
		}
	}
	s, err := p.start(ctx, p.Problem, foldersOf(all))
	if err != nil {
		return nil, err
	}
	defer s.Close()
	var part []judge.Solution
	var hashes []string
	for i, solution := range all {
		hashes = append(hashes, solution.Hash())
		if o.Shard.Holds(i) {
			part = append(part, solution)
		}
	}
	record := s.run(ctx, part, judge.AtFirstFailure, o.JudgeOptions)
	record.Shard = o.shardOf(cache.Key(hashes...))
	if baseline != nil && !record.Interrupted {
		c := regression.Comparison{
			Judge:       s.Judge,
			Suite:       s.suite,
			Solutions:   slices.Concat(all, part), // the part again, in the languages that it was judged as
			Saved:       baseline,
			MaxSlowdown: p.Config.MaxSlowdown,
		}
		record.Baseline, err = c.Compare(ctx, record)
	}
	return record, err
}
