package main

import (
	"fmt"

	"firejudge/judge/config"
	"firejudge/judge/fire"
	"firejudge/judge/fire/gen"
)

// shapes are the sizes at which every family is tried, the cheapest first.
var shapes = []struct {
	name       string
	rows, cols gen.Range
	count      int
}{
	{"tiny", sides(1, 8), sides(1, 8), 400},
	{"small", sides(1, 30), sides(1, 30), 400},
	{"wide", sides(1, 12), sides(990, fire.MaxSide), 20},
	{"tall", sides(990, fire.MaxSide), sides(1, 12), 20},
	{"medium", sides(30, 300), sides(30, 300), 8},
	{"large", sides(300, fire.MaxSide), sides(300, fire.MaxSide), 1},
	{"full", sides(fire.MaxSide, fire.MaxSide), sides(fire.MaxSide, fire.MaxSide), 1},
}

func sides(least, most int) gen.Range { return gen.Range{Min: least, Max: most} }

// stressCases returns every family in every shape, once for each round. A case's
// name seeds it, so no round repeats the random mazes of another or of the suite.
func stressCases(rounds int) []config.Generated {
	var cases []config.Generated
	for round := range rounds {
		for _, shape := range shapes {
			for _, f := range gen.Families() {
				fit := func(r gen.Range) gen.Range { return sides(max(r.Min, f.MinSide), max(r.Max, f.MinSide)) }
				cases = append(cases, config.Generated{Spec: gen.Spec{
					Name:   fmt.Sprintf("stress-%d/%s-%s", round+1, shape.name, f.Name),
					Family: f.Name, Rows: fit(shape.rows), Cols: fit(shape.cols), Count: shape.count,
				}})
			}
		}
	}
	return cases
}
