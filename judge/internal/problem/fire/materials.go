package fire

import (
	_ "embed" // the materials
	"fmt"
	"strconv"
	"strings"

	"firejudge/judge"
	"firejudge/judge/internal/problem"
	"firejudge/judge/internal/problem/fire/diagnose"
)

// The most that one case of the default suite holds, under any seed.
const (
	mostMazes   = diagnose.MostMazes
	mostSquares = 1_350_000
)

var (
	//go:embed materials/problem.en.tex
	statement string
	//go:embed materials/validate.cpp
	validator string
	//go:embed materials/reference.cpp
	reference []byte
)

// Materials returns the statement, an input validator and a correct solution. The first two
// give the default suite's bounds, each raised if one of this suite's cases holds more.
func (Problem) Materials(suite *judge.Suite) (problem.Materials, error) {
	mazeBound := mostMazes
	squareBound := mostSquares
	for _, c := range suite.Cases {
		mazes, squares, err := contents(c)
		if err != nil {
			return problem.Materials{}, fmt.Errorf("case %s: %w", c.Name, err)
		}
		mazeBound = max(mazeBound, mazes)
		squareBound = max(squareBound, squares)
	}
	bounds := strings.NewReplacer("MOST_MAZES", strconv.Itoa(mazeBound), "MOST_SQUARES", strconv.Itoa(squareBound))
	return problem.Materials{
		Title:     "Fire!",
		Source:    "Waterloo local contest, June 2009 (UVa 11624)",
		Statement: []byte(bounds.Replace(statement)),
		Validator: []byte(bounds.Replace(validator)),
		Reference: reference,
	}, nil
}

// contents counts a case's mazes and their squares.
func contents(c judge.Case) (mazes, squares int, err error) {
	data, err := c.Data()
	if err != nil {
		return 0, 0, err
	}
	parsed, err := mazesOf(data)
	for _, m := range parsed {
		squares += len(m.Squares)
	}
	return len(parsed), squares, err
}
