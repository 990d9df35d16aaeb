package workflow

import (
	"context"
	"os"

	"firejudge/judge"
	"firejudge/judge/explain"
	"firejudge/judge/selection"
)

// Progress hears of a batch as it goes.
type Progress struct {
	Start func(solutions, cases int)
	Done  func(*judge.Result)
}

// JudgeOptions are what running and grading have in common.
type JudgeOptions struct {
	All, Fresh, NoExplain bool
	Shard                 *judge.Shard // nil for the whole
	Progress              Progress
}

func (o JudgeOptions) shardOf(batch string) *judge.Shard {
	if o.Shard == nil {
		return nil
	}
	return &judge.Shard{Index: o.Shard.Index, Count: o.Shard.Count, Batch: batch}
}

// session is a judge with the problem that it judges. Close it.
type session struct {
	*judge.Judge
	suite   *judge.Suite
	explain judge.Explainer // nil for a problem other than Fire!
}

// start starts a session whose solutions cannot read the given paths.
func (p *Project) start(ctx context.Context, private []string) (*session, error) {
	suite, err := p.Suite()
	if err != nil {
		return nil, err
	}
	if p.problem != nil {
		return p.startProblem(ctx, suite, private)
	}
	j, err := p.startJudge(private...)
	if err != nil {
		return nil, err
	}
	return &session{j, suite, explain.With(j)}, nil
}

// startJudge starts a judge that keeps solutions from the cache, the cases, any
// package and the given paths.
func (p *Project) startJudge(private ...string) (*judge.Judge, error) {
	private = append([]string{p.cacheDir, os.TempDir()}, private...)
	for _, dir := range p.suiteRequest().Folders() {
		private = append(private, dir.Value)
	}
	if p.settings.Problem != "" {
		private = append(private, p.settings.Problem)
	}
	for i := range private {
		private[i] = selection.Absolute(private[i])
	}
	return judge.New(judge.Options{Limits: p.Config.RunLimits(), Jobs: p.Config.Jobs, Unconfined: p.Config.NoSandbox, Cache: p.cache, Private: private})
}

func (s *session) run(ctx context.Context, solutions []judge.Solution, stop judge.Stop, o JudgeOptions) *judge.Record {
	batch := judge.Batch{Suite: s.suite, Solutions: solutions, Stop: stop, Fresh: o.Fresh, Done: o.Progress.Done}
	if o.All {
		batch.Stop = judge.Never
	}
	if !o.NoExplain {
		batch.Explain = s.explain
	}
	o.Progress.Start(len(solutions), len(s.suite.Cases))
	return s.Run(ctx, batch)
}
