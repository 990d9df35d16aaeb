package fire

import (
	"fmt"

	"firejudge/judge"
	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
	"firejudge/judge/internal/problem/fire/gen"
)

// A stressInput is one sort of input for a hunt to try.
type stressInput struct {
	family     string
	rows, cols gen.Range
	count      int // as many as a case of the suite may hold
	most       int // how many a fast program is given at once
}

// stressInputs take turns. Most mistakes show on small mazes, which are cheap, so
// those come most often.
var stressInputs = []stressInput{
	{"random", gen.Between(1, 6), gen.Between(1, 6), 300, 30_000},
	{"race", gen.Between(3, 8), gen.Between(3, 8), 300, 10_000},
	{"mixed", gen.Between(1, 12), gen.Between(1, 12), 300, 10_000},
	{"random", gen.Between(3, 9), gen.Between(3, 9), 300, 30_000},
	{"mixed", gen.Between(10, 120), gen.Between(10, 120), 50, 50},
	{"random", gen.Between(2, 7), gen.Between(2, 7), 300, 30_000},
	{"crowd", gen.Between(4, 9), gen.Between(4, 9), 300, 5_000},
	{"mixed", gen.Between(1, 1000), gen.Between(1, 1000), 2, 2},
	{"random", gen.Between(3, 6), gen.Between(3, 6), 300, 30_000},
	{"mixed", gen.Between(998, 1000), gen.Between(998, 1000), 1, 1},
}

// Generate returns the mazes of one round of a hunt.
func (Problem) Generate(seed uint64, round int64, scale int) (explain.Generated, error) {
	in := stressInputs[round%int64(len(stressInputs))]
	count := min(in.count*scale, in.most)
	name := fmt.Sprint("round-", round+1)
	data, err := generate(gen.Spec{Name: name, Family: in.family, Rows: in.rows, Cols: in.cols, Count: count, Seed: seed})
	return explain.Generated{
		Data:      data,
		Family:    in.family,
		Items:     count,
		Oversized: count > in.count,
		CanGrow:   count < in.most,
	}, err
}

// SimplestInputs returns a maze that Joe leaves at once, and one that he cannot leave.
func (Problem) SimplestInputs() ([]judge.Data, error) {
	free := fire.New(1, 1, fire.Joe)
	trapped := fire.Maze{Rows: 5, Cols: 5, Squares: []byte("######F#.####J.#...######")}
	return []judge.Data{Answer([]fire.Maze{free}), Answer([]fire.Maze{trapped})}, nil
}

// PracticeInputs lists small mazes of every kind, and then mazes as large as the hidden input's largest.
func (Problem) PracticeInputs(hidden judge.Data) (inputs []explain.LazyInput, err error) {
	mazes, err := mazesOf(hidden)
	if err != nil {
		return nil, err
	}
	add := func(family string, side gen.Range, count int) {
		spec := gen.Spec{Name: family, Family: family, Rows: side, Cols: side, Count: count}
		inputs = append(inputs, func() (judge.Data, error) { return Practice(spec, 0) })
	}
	const fewestSmall = 300
	add("mixed", gen.Between(1, 8), max(fewestSmall, len(mazes)))
	add("crowd", gen.Between(4, 12), fewestSmall)
	add("mixed", gen.Between(9, 40), fewestSmall)

	longest := 0
	for _, m := range mazes {
		longest = max(longest, m.Rows, m.Cols)
	}
	if longest > 40 {
		for _, family := range []string{"pursuit", "chase", "embers", "late-tie", "tree"} {
			add(family, gen.Between(longest, longest), 1)
		}
	}
	return inputs, nil
}
