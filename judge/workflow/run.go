package workflow

import (
	"context"

	"firejudge/judge"
	"firejudge/judge/explain"
)

// Progress hears of a batch as it goes.
type Progress struct {
	Start func(solutions, cases int)
	Done  func(*judge.Result)
}

// RunOptions are how to judge.
type RunOptions struct {
	All, Fresh, NoExplain bool
	Progress              Progress
}

// Run judges the solutions under the paths, or else those in the config.
func (p *Project) Run(ctx context.Context, paths []string, o RunOptions) (*judge.Record, error) {
	solutions, err := p.Solutions(paths)
	if err != nil {
		return nil, err
	}
	s, err := p.Suite()
	if err != nil {
		return nil, err
	}
	j, err := p.startJudge(foldersOf(solutions)...)
	if err != nil {
		return nil, err
	}
	defer j.Close()
	batch := judge.Batch{Suite: s, Solutions: solutions, Fresh: o.Fresh, Done: o.Progress.Done}
	if o.All {
		batch.Stop = judge.Never
	}
	if !o.NoExplain {
		batch.Explain = explain.With(j)
	}
	o.Progress.Start(len(solutions), len(s.Cases))
	return j.Run(ctx, batch), nil
}
