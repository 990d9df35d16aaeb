package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"firejudge/judge/cache"
	"firejudge/judge/toolchain"
)

// stored is what the cache holds for one solution under one set of limits on
// one host. Its maps are keyed by a case's hash.
type stored struct {
	Build        *toolchain.Report
	Cases        map[string]CaseResult
	Explanations map[string]Explanation
}

// hearing is the judging of one solution.
type hearing struct {
	*Judge
	batch    *Batch
	solution Solution
	known    stored
	changed  bool
	program  *toolchain.Program // built only if something has to run
}

func (j *Judge) judge(ctx context.Context, b *Batch, s Solution) Result {
	r := Result{Name: s.Name, Path: s.Path, Language: s.Source.Languages[0].Name, Expected: append([]Verdict{}, s.Expected...), Cases: []CaseResult{}, Host: Host()}
	h := &hearing{Judge: j, batch: b, solution: s}
	switch err := h.hear(ctx, &r); {
	case err == nil:
	case ctx.Err() != nil: // whatever verdict it had reached stands
	case errors.Is(err, toolchain.ErrMissing) && s.MaySkip:
		r.Verdict, r.Fault = Skipped, err.Error()
	default:
		r.Verdict, r.Fault, r.Cases = JudgeError, Clip(err.Error(), 2<<10), []CaseResult{}
	}
	if h.program != nil {
		h.program.Close()
	}
	r.recordSources(s.Source)
	return r
}

// recordSources lists the files that were built, and gives the build's spares the names that their author knows.
func (r *Result) recordSources(s toolchain.Source) {
	const sourceKept = 32 << 10
	record := func(f toolchain.File) {
		r.Sources = append(r.Sources, SourceRecord{f.Name, cache.Hash(f.Data), Clip(string(f.Text()), sourceKept)})
	}
	for _, f := range s.Files {
		record(f)
	}
	if r.Build == nil {
		return
	}
	built := *r.Build
	r.Build.Unused = nil
	r.Build.Rivals = nil
	for _, f := range s.Spare {
		if slices.Contains(built.Rivals, f.Name) {
			r.Build.Rivals = append(r.Build.Rivals, f.Listed)
		}
		if slices.Contains(built.Unused, f.Name) {
			r.Build.Unused = append(r.Build.Unused, f.Listed)
		} else {
			record(f.File)
		}
	}
	if r.Build.Rivals != nil {
		rivals := strings.Join(r.Build.Rivals, " and ")
		r.Fault = fmt.Sprintf("%s are versions of one part of %s", rivals, s.Files[0].Name)
	}
}

func (h *hearing) hear(ctx context.Context, r *Result) error {
	if len(h.batch.Suite.Cases) == 0 {
		return errors.New("the suite has no cases")
	}
	key, err := h.Builder.Key(ctx, h.solution.Source)
	if err != nil {
		return err
	}
	key = cache.Key("results", key, fmt.Sprint(h.Limits), h.batch.Suite.Checker.Name, Host())
	if !h.batch.Fresh {
		h.known, _ = cache.Load[stored](h.Cache, key)
	}
	if h.known.Build == nil {
		if err := h.build(ctx); err != nil {
			return err
		}
	}
	report := *h.known.Build // a copy, since what is added to it does not belong in the cache
	r.Build = &report
	r.Language = report.Language
	if report.Rivals != nil {
		r.Verdict = JudgeError // no verdict is earned until someone chooses
		return nil
	}
	if !r.Build.Built {
		r.Verdict = CompileError
		return nil
	}
	languages := h.solution.Source.Languages
	language := languages[slices.IndexFunc(languages, func(l *toolchain.Language) bool { return l.Name == r.Language })]
	r.CPULimitMS = milliseconds(language.Scale(h.Limits).CPU)

	if r.Cases, err = h.runCases(ctx); err != nil {
		return err
	}
	failure := r.Failure()
	if failure != nil && !failure.Cached && failure.Verdict != WrongAnswer && failure.Verdict != PresentationError {
		// A runtime that cannot start here, or under these limits, fails everyone.
		if _, err := h.Builder.Prove(ctx, language, h.Limits); err != nil {
			return err
		}
	}
	if r.Verdict = Accepted; failure != nil {
		r.Verdict = failure.Verdict
		r.Build.Lacks = Clip(language.Lacks(failure.Stderr), 100)
		r.Explanation = h.explain(ctx, *failure)
	}
	if h.changed {
		cache.Save(h.Cache, key, h.known)
	}
	return nil
}

func (h *hearing) build(ctx context.Context) (err error) {
	if h.program != nil {
		return nil
	}
	if h.program, err = h.Builder.Build(ctx, h.solution.Source); err != nil {
		return err
	}
	if h.known.Build != nil && !h.program.Built {
		return fmt.Errorf("the source built before and does not now: %s", h.program.Messages)
	}
	report := h.program.Report
	h.known.Build = &report
	return nil
}

// explain never changes a verdict, so its faults are only noted.
func (h *hearing) explain(ctx context.Context, failure CaseResult) Explanation {
	if h.batch.Explain == nil {
		return Explanation{}
	}
	cases := h.batch.Suite.Cases
	c := cases[slices.IndexFunc(cases, func(c Case) bool { return c.Name == failure.Name })]
	e, found := h.known.Explanations[c.Hash]
	if found {
		return e
	}
	err := h.build(ctx)
	if err == nil {
		e, err = h.batch.Explain(ctx, Failure{h.solution.Source, h.program, c, failure})
	}
	if err != nil {
		return Explanation{Notes: []string{"The failure could not be explained: " + err.Error()}}
	}
	h.known.Explanations, h.changed = map[string]Explanation{c.Hash: e}, true
	return e
}
