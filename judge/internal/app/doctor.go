package app

import (
	"context"
	"errors"
	"sync"

	"firejudge/judge"
	"firejudge/judge/internal/report"
	"firejudge/judge/toolchain"
)

// Doctor builds and runs a trivial program in each language, in the sandbox and
// under the configured limits.
func (p *Project) Doctor(ctx context.Context) (*report.Checkup, error) {
	uncached := *p
	uncached.cache = nil // a stored build would not prove the compiler
	j, err := uncached.startJudge(nil)
	if err != nil {
		return nil, err
	}
	defer j.Close()
	languages := p.Config.Languages.Sorted()
	checks := make([]report.LanguageCheck, len(languages))
	var wg sync.WaitGroup
	for i, l := range languages {
		wg.Go(func() {
			version, err := j.CheckLanguage(ctx, l, judge.Limits{Limits: p.Config.RunLimits()})
			checks[i] = report.LanguageCheck{
				Name:    l.Name,
				Version: version,
				Err:     err,
				Missing: errors.Is(err, toolchain.ErrMissing),
				Untried: l.Hello == "",
			}
		})
	}
	wg.Wait()
	return &report.Checkup{Isolation: j.Isolation(), Jobs: j.Jobs(), Cache: p.cacheDir, Languages: checks}, ctx.Err()
}
