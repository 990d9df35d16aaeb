package app

import (
	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/grading/marks"
	"firejudge/judge/internal/problem"
	"firejudge/judge/internal/saved"
)

// secretProblem returns the problem with cases that no student could have generated.
func (p *Project) secretProblem(last *saved.Record, class []intake.Submission, shard *saved.Shard) problem.Problem {
	seeded, ok := p.Problem.(problem.Seeded)
	if !ok || !seeded.SeedIsPublished() {
		return p.Problem
	}
	if last != nil && last.Suite.Seed != 0 && last.Suite.Seed != p.Config.Published {
		return seeded.WithSeed(last.Suite.Seed)
	}
	return seeded.WithSeed(marks.SecretSeed(class, shard != nil))
}
