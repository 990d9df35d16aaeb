package explain

import "firejudge/judge"

// Generator is a problem that makes fresh inputs, so that a Hunt can run on it.
type Generator interface {
	// ItemName is what an input holds some of, in the singular.
	ItemName() string
	// Generate returns the input of a round, counted from 0. A scale above 1 asks for
	// that many times a case's worth of items, where they are cheap.
	Generate(seed uint64, round int64, scale int) (Generated, error)
	// SimplestInputs returns at least one input that nearly any attempt answers in one line.
	SimplestInputs() ([]judge.Data, error)
}

// Generated is the input of one round of a Hunt.
type Generated struct {
	judge.Data
	Family    string
	Items     int
	Oversized bool // it holds more than the limits were meant for
	CanGrow   bool // a larger scale would give more items
}

// PracticeGenerator is a problem that makes inputs which are in no suite, and so may be shown.
type PracticeGenerator interface {
	// PracticeInputs lists those that may show the same failure as a hidden input, likeliest first.
	PracticeInputs(hidden judge.Data) ([]LazyInput, error)
}

// LazyInput makes an input when it is needed.
type LazyInput func() (judge.Data, error)

// Shrinker is a problem that can make a failing input smaller, usually with a Reducer.
type Shrinker interface {
	ItemName() string
	// Shrink returns a valid input with its answer, or nil if the failure would not repeat.
	Shrink(run Runner, failing judge.Data) (*judge.Data, Findings, error)
}

// Diagnoser is a Shrinker that can name the mistake behind a shrunk failure.
type Diagnoser interface {
	// Diagnose returns nil unless runs of the program confirm a mistake.
	Diagnose(run Runner, shrunk judge.Data, found Findings) (*judge.Diagnosis, error)
}

// LimitDiagnoser is a problem with advice for a program that used too much time, memory or output.
type LimitDiagnoser interface {
	DiagnoseLimit(judge.Failure, judge.Data) (*judge.Diagnosis, error)
}

// ValueChecker is a problem whose experiments check the answers alone, whatever the
// suite's checker asks of their layout.
type ValueChecker interface {
	ValueChecker() judge.Checker
}
