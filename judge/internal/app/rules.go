package app

import (
	"context"

	"firejudge/judge"
	"firejudge/judge/internal/problem"
)

// Run judges a batch as the problem's rules have it, or else as the judge does by itself.
func (s *session) Run(ctx context.Context, batch judge.Batch) *judge.Record {
	if runner, hasRules := s.problem.(problem.Runner); hasRules {
		return runner.Run(ctx, s.Judge, batch)
	}
	return s.Judge.Run(ctx, batch)
}
