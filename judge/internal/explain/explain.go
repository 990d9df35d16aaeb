// Package explain turns a failure on Fire! into a counterexample and a
// diagnosis. It gives package diagnose the real program to experiment on.
package explain

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"time"

	"firejudge/judge"
	"firejudge/judge/fire"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/internal/problem/fire/diagnose"
)

// How much of the program's CPU time each step may use, before its language's
// allowance. Counting that and not the clock keeps load from changing the result.
const shrinkBudget, identifyBudget = 1500 * time.Millisecond, 1500 * time.Millisecond

// For returns an explainer that runs programs in the judge's slots, or nil if the problem has none.
func For(j *judge.Judge, p judge.Problem) judge.Explainer {
	if _, isFire := p.(fireproblem.Problem); !isFire {
		return nil
	}
	return func(ctx context.Context, f judge.Failure) (judge.Explanation, error) {
		data, err := f.Case.Load()
		if err != nil {
			return judge.Explanation{}, err
		}
		mazes, err := fire.Parse(f.Case.Name, bytes.NewReader(data.Input))
		if err != nil {
			return judge.Explanation{}, err
		}
		x := &experiment{ctx: ctx, judge: j, failure: f}
		if err := x.blameRefusal(); err != nil || x.Diagnosis != nil {
			return x.Explanation, err
		}
		if v := f.Result.Verdict; v != judge.WrongAnswer && v != judge.RuntimeError {
			return judge.Explanation{Diagnosis: strained(f, mazes)}, nil
		}
		err = j.WithSlot(ctx, func() error {
			start, practice, err := x.startingPoint(mazes)
			if err != nil {
				return err
			}
			err = x.investigate(start)
			if x.Counterexample != nil {
				x.Counterexample.Practice = practice
			}
			return err
		})
		if err == nil && f.Result.Verdict == judge.RuntimeError {
			err = x.locateCrash(data)
		}
		return x.Explanation, err
	}
}

type experiment struct {
	judge.Explanation
	ctx     context.Context
	judge   *judge.Judge
	failure judge.Failure
}

func (x *experiment) try(data judge.Data) (judge.Trial, error) {
	p := x.failure.Program
	return judge.Try(x.ctx, p, x.failure.Suite.Limits.For(p.BuiltAs()), judge.Tokens.Checker("maze"), "", data)
}

// allowance returns a budget of CPU time with the language's factor.
func (x *experiment) allowance(budget time.Duration) time.Duration {
	limits := x.failure.Suite.Limits
	limits.CPU = budget
	return limits.For(x.failure.Program.BuiltAs()).CPU
}

// cost is what a run takes from a budget. The clock counts only where it shows that the program waits.
func cost(trial judge.Trial) time.Duration {
	const overhead = 500 * time.Microsecond
	return overhead + time.Duration(max(trial.CPUMS, trial.WallMS/20)*float64(time.Millisecond))
}

// runner returns the program as package diagnose wants it.
func (x *experiment) runner(budget time.Duration) diagnose.Runner {
	left := x.allowance(budget)
	return func(mazes []fire.Maze) (diagnose.Outcome, error) {
		if left <= 0 {
			return diagnose.Outcome{}, diagnose.ErrSpent
		}
		trial, err := x.try(fireproblem.Answer(mazes))
		left -= cost(trial)
		o := diagnose.Outcome{Answers: slices.Collect(judge.Answers(trial.Output))}
		switch trial.Verdict {
		case judge.Accepted: // in whatever layout
			o.Answers = strings.Fields(string(trial.Output))
		case judge.RuntimeError:
			o.Crash = trial.Message
		case judge.TimeLimit, judge.MemoryLimit, judge.OutputLimit:
			o.Stopped = true
		}
		return o, err
	}
}

func (x *experiment) investigate(mazes []fire.Maze) error {
	shrunk, err := diagnose.Shrink(x.runner(shrinkBudget), mazes)
	if err == nil && len(shrunk.Mazes) > 0 {
		err = x.confirm(&shrunk)
	}
	if shrunk.Erratic {
		x.Notes = append(x.Notes, "The program is not deterministic: the same input gave different results. Look for uninitialised memory, randomness or the clock.")
	}
	if err != nil || x.Counterexample == nil {
		return err
	}
	if shrunk.Leaks {
		x.Notes = append(x.Notes, "The last maze is answered rightly alone and wrongly after what comes before it: state leaks between mazes.")
	}
	if shrunk.Unfinished {
		x.Notes = append(x.Notes, "Time for shrinking ran out, so there may be a smaller counterexample.")
	}
	mistake, err := diagnose.Identify(x.runner(identifyBudget), shrunk)
	if mistake != nil {
		x.Diagnosis = &judge.Diagnosis{ID: mistake.ID, Message: mistake.Message}
	}
	return err
}

// confirm runs the shrunk input again, so that what is shown is what a last real
// run did, and sees whether the program does the same each time.
func (x *experiment) confirm(shrunk *diagnose.Shrunk) error {
	data := fireproblem.Answer(shrunk.Mazes)
	var first judge.Trial
	for i := range 3 {
		trial, err := x.try(data)
		if err != nil {
			return err
		}
		if i == 0 {
			first = trial
		}
		if trial.Verdict != first.Verdict || trial.Verdict == judge.Accepted || !bytes.Equal(trial.Output, first.Output) {
			shrunk.Erratic = true
		}
		if trial.Verdict != judge.WrongAnswer && trial.Verdict != judge.RuntimeError {
			continue
		}
		const outputKept = 4 << 10
		x.Counterexample = &judge.Counterexample{Input: string(data.Input), Expected: string(data.Answer), Actual: judge.Clip(string(trial.Output), outputKept+len(data.Answer)), Stderr: trial.Stderr}
		if trial.Verdict == judge.RuntimeError {
			x.Counterexample.Crash = trial.Message
		}
	}
	return nil
}
