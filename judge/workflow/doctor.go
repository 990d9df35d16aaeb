package workflow

import (
	"context"
	"errors"
	"sync"

	"firejudge/judge/report"
	"firejudge/judge/toolchain"
)

// Doctor builds and runs a trivial program in each language, in the sandbox and
// under the configured limits.
func (p *Project) Doctor(ctx context.Context) (*report.Checkup, error) {
	j, err := p.startJudge()
	if err != nil {
		return nil, err
	}
	defer j.Close()
	j.Builder.Cache = nil // a stored build would not prove the compiler
	languages := p.Config.Languages.Sorted()
	checkup := &report.Checkup{Isolation: j.Builder.Box.Level(), Jobs: j.Jobs, Cache: p.cacheDir, Languages: make([]report.LanguageCheck, len(languages))}
	var wg sync.WaitGroup
	for i, l := range languages {
		wg.Go(func() {
			version, err := j.Builder.Prove(ctx, l, j.Limits)
			checkup.Languages[i] = report.LanguageCheck{Name: l.Name, Version: version, Err: err, Missing: errors.Is(err, toolchain.ErrMissing), Untried: l.Hello == ""}
		})
	}
	wg.Wait()
	return checkup, ctx.Err()
}
