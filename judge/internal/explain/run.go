package explain

import (
	"errors"
	"slices"
	"strings"
	"time"

	"firejudge/judge"
	"firejudge/judge/sandbox"
)

// Runner runs the failing program on an input, until its budget is used.
type Runner func(judge.Data) (Outcome, error)

// ErrBudgetUsed is what a Runner returns once no time is left. The work then ends
// with the best that it has found.
var ErrBudgetUsed = errors.New("the time for explaining is used")

// Outcome is what a program did with an input.
type Outcome struct {
	Answers  []string // its lines that are not blank or, if it was accepted, its words
	Accepted bool
	Stopped  bool // it passed a limit
	Crash    Crash
}

// Crash is how a program ended. The zero value is a normal end.
type Crash struct{ Status, Signal int }

// Crashed reports whether the program ended by a signal, or with a status other than 0.
func (o Outcome) Crashed() bool { return o.Crash != Crash{} }

// stepBudget is how much CPU time the program may use in each step (finding a practice
// input, shrinking, diagnosing), before its language's factor. Counting that and not
// the clock keeps load from changing the result.
const stepBudget = 1500 * time.Millisecond

func (x *experiment) budget() time.Duration {
	limits := x.failure.Suite.Limits
	limits.CPU = stepBudget
	return limits.For(x.failure.Program.BuiltAs()).CPU
}

// cost is what a run takes from a budget. Sleep counts several times over, since a
// language's factor is no reason to wait longer. Waiting for a core is free.
func cost(exit *sandbox.Exit) time.Duration {
	const overhead, sleepWeight = 500 * time.Microsecond, 5
	return overhead + exit.CPU + sleepWeight*exit.Asleep
}

// longestSleepMS is how long a program may have slept on its failing case and still be
// worth running again and again.
const longestSleepMS = 1000

// runner returns a Runner with a budget of its own.
func (x *experiment) runner() Runner {
	left := x.budget()
	return func(data judge.Data) (Outcome, error) {
		if left <= 0 {
			return Outcome{}, ErrBudgetUsed
		}
		trial, err := x.try(data)
		if err != nil {
			return Outcome{}, err
		}
		exit := trial.Exit
		left -= cost(exit)
		o := Outcome{Answers: slices.Collect(judge.Answers(exit.Stdout))}
		switch trial.Verdict {
		case judge.Accepted:
			o = Outcome{Answers: strings.Fields(string(exit.Stdout)), Accepted: true}
		case judge.RuntimeError:
			o.Crash = Crash{Status: exit.Code, Signal: exit.Signal}
		case judge.TimeLimit, judge.MemoryLimit, judge.OutputLimit:
			o.Stopped = true
		}
		return o, nil
	}
}
