package main

import (
	"fmt"

	"firejudge/judge/fire"
	"firejudge/judge/internal/config"
	"firejudge/judge/internal/problem/fire/gen"
)

// shapes are the sizes at which every family is tried, the cheapest first.
var shapes = []struct {
	name       string
	rows, cols gen.Range
	count      int
}{
	{"tiny", gen.Between(1, 8), gen.Between(1, 8), 400},
	{"small", gen.Between(1, 30), gen.Between(1, 30), 400},
	{"wide", gen.Between(1, 12), gen.Between(990, fire.MaxSide), 20},
	{"tall", gen.Between(990, fire.MaxSide), gen.Between(1, 12), 20},
	{"medium", gen.Between(30, 300), gen.Between(30, 300), 8},
	{"large", gen.Between(300, fire.MaxSide), gen.Between(300, fire.MaxSide), 1},
	{"full", gen.Between(fire.MaxSide, fire.MaxSide), gen.Between(fire.MaxSide, fire.MaxSide), 1},
}

// stressCases returns every family in every shape, once for each round. A case's
// name seeds it, so no round repeats the random mazes of another or of the suite.
func stressCases(rounds int) []config.Generated {
	var cases []config.Generated
	for round := range rounds {
		for _, shape := range shapes {
			for _, f := range gen.Families() {
				fit := func(r gen.Range) gen.Range { return gen.Between(max(r.Min, f.MinSide), max(r.Max, f.MinSide)) }
				cases = append(cases, config.Generated{Spec: gen.Spec{
					Name:   fmt.Sprintf("stress-%d/%s-%s", round+1, shape.name, f.Name),
					Family: f.Name, Rows: fit(shape.rows), Cols: fit(shape.cols), Count: shape.count,
				}})
			}
		}
	}
	return cases
}
