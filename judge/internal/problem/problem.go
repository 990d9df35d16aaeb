// Package problem says what the commands ask of a problem. Package fire is Fire!, and
// package folder is any problem that comes as a folder of files.
//
// Every problem can be judged. What else it can do, it shows by having the methods of
// the other interfaces here and in package explain, and a command asks for those.
package problem

import (
	"context"

	"firejudge/judge"
	"firejudge/judge/internal/config"
)

// Problem is a judge.Problem with what a command needs to know of its files. Close it.
type Problem interface {
	judge.Problem
	// Groups returns the groups that carry points, even those that have no cases.
	Groups() []config.Group
	// Paths returns where its files lie. They are no one's submission, and no solution may read them.
	Paths() []string
	// Stamps returns texts that change whenever one of its files does.
	Stamps() []string
	Close()
}

// Seeded is a problem whose cases follow from a seed.
type Seeded interface {
	// SeedIsPublished reports whether anyone can generate its cases.
	SeedIsPublished() bool
	// WithSeed returns the same problem with other cases.
	WithSeed(seed uint64) Problem
}

// WithSolutions is a problem that brings its own example solutions.
type WithSolutions interface {
	Solutions() ([]judge.Solution, error)
	// Expected returns the verdicts that the problem's format allows a solution from elsewhere.
	Expected(s judge.Solution) []judge.Verdict
}

// Runner is a problem with rules of its own on how solutions are run.
type Runner interface {
	// Run judges a batch, and leaves each of its solutions in the language that it was judged in.
	Run(ctx context.Context, j *judge.Judge, batch judge.Batch) *judge.Record
}

// Exportable is a problem that can be written as a package for another judge.
type Exportable interface {
	// Materials returns those of a package with the suite's cases.
	Materials(suite *judge.Suite) (Materials, error)
}

// Materials are what a package holds beside its cases and limits.
type Materials struct {
	Title, Source string
	Statement     []byte // in LaTeX
	Validator     []byte // in C++: exits with 42 on a valid input
	Reference     []byte // in C++: a correct solution
}
