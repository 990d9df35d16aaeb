package app

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"firejudge/judge"
	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
	"firejudge/judge/internal/files"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/internal/saved"
)

// StressOptions are how to hunt.
type StressOptions struct {
	For     time.Duration
	Seed    uint64
	Save    bool
	Started func(*explain.Hunt)
}

// StressResult is how a hunt ended.
type StressResult struct {
	Mazes   int64
	Elapsed time.Duration
	Record  *saved.Record // of the failure, if there was one
	Saved   string        // the new case's file
}

// Stress hunts for a counterexample to one solution.
func (p *Project) Stress(ctx context.Context, path string, o StressOptions) (*StressResult, error) {
	solutions, err := p.Solutions([]string{path})
	if err != nil {
		return nil, err
	}
	if len(solutions) > 1 {
		return nil, files.BadInput(fmt.Errorf("%s holds %d solutions; name one source file", path, len(solutions)))
	}
	solutions[0].Expected = []judge.Verdict{judge.Accepted}
	solutions[0].MaySkip = false
	j, err := p.startJudge(foldersOf(solutions))
	if err != nil {
		return nil, err
	}
	defer j.Close()
	program, err := j.Build(ctx, solutions[0].Source)
	if err != nil {
		return nil, err
	}
	defer program.Close()

	result := new(StressResult)
	checker := p.Config.Compare.Checker("maze")
	limits := judge.Limits{Limits: p.Config.RunLimits()}
	// Judging any case is what reports a compile error.
	failing := new(judge.NewCase("first", fireproblem.Answer([]fire.Maze{fire.New(1, 1, fire.Joe)})))
	if program.Built {
		hunt := &explain.Hunt{Judge: j, Program: program, Checker: checker, Limits: limits, Seed: o.Seed}
		started := time.Now()
		o.Started(hunt)
		failing, err = hunt.Run(ctx, o.For)
		result.Mazes = hunt.Mazes.Load()
		result.Elapsed = time.Since(started)
		if failing == nil {
			return result, err
		}
	}
	s := &judge.Suite{Problem: fireproblem.Name, Seed: o.Seed, Checker: checker, Limits: limits, Cases: []judge.Case{*failing}}
	result.Record = &saved.Record{Record: *j.Run(ctx, judge.Batch{Suite: s, Solutions: solutions, Fresh: true, Explain: explain.For(j, p.Problem)})}
	if r := &result.Record.Results[0]; o.Save && program.Built && r.Verdict.Earned() {
		result.Saved, err = p.save(*failing, r)
	}
	return result, err
}

// save stores a failure's smallest input among the project's cases.
func (p *Project) save(c judge.Case, r *judge.Result) (string, error) {
	if x := r.Counterexample; x != nil {
		c = judge.NewCase("", judge.Data{Input: []byte(x.Input), Answer: []byte(x.Expected)})
	}
	c.Name = fmt.Sprintf("stress-%.8s", c.Hash)
	c.Purpose = "an input on which " + filepath.Base(r.Path) + " failed"
	dir := p.Config.Path(fireproblem.Folder)
	if len(p.Config.Cases) > 0 {
		dir = p.Config.Cases[0].Value
	}
	return filepath.Join(dir, c.Name+".in"), WriteCases([]judge.Case{c}, dir)
}
