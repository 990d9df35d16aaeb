package explain

import (
	"bytes"
	"time"

	"firejudge/judge"
	"firejudge/judge/fire"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/internal/problem/fire/gen"
)

// practiceBudget is how much of the program's CPU time the search for a failing
// practice input may use, before its language's allowance.
const practiceBudget = 1500 * time.Millisecond

// startingPoint returns the mazes to shrink. What is shrunk from a hidden case is
// still part of it, so the failure is first looked for among practice mazes. If none
// shows it, the case itself serves, and its counterexample is for the teacher alone.
func (x *experiment) startingPoint(failing []fire.Maze) (mazes []fire.Maze, practice bool, err error) {
	if x.failure.Case.Public {
		return failing, true, nil
	}
	left := x.allowance(practiceBudget)
	for _, makeInput := range practiceInputs(x.failure.Case, failing) {
		data, err := makeInput()
		if err != nil {
			return nil, false, err
		}
		trial, err := x.try(data)
		if err != nil {
			return nil, false, err
		}
		if trial.Verdict == x.failure.Result.Verdict {
			mazes, err := fire.Parse("practice", bytes.NewReader(data.Input))
			return mazes, true, err
		}
		left -= cost(trial)
		if left <= 0 {
			break
		}
	}
	return failing, false, nil
}

// practiceInputs lists what to try, likeliest first: the case's own family, small
// mazes of every kind, and then mazes as large as the case's largest.
func practiceInputs(c judge.Case, failing []fire.Maze) (inputs []func() (judge.Data, error)) {
	const siblings = 4
	for n := 0; n < siblings && c.Practice != nil; n++ {
		inputs = append(inputs, func() (judge.Data, error) { return c.Practice(n) })
	}
	add := func(family string, side gen.Range, count int) {
		spec := gen.Spec{Name: family, Family: family, Rows: side, Cols: side, Count: count}
		inputs = append(inputs, func() (judge.Data, error) { return fireproblem.Practice(spec, 0) })
	}
	const fewestSmall = 300
	add("mixed", gen.Between(1, 8), max(fewestSmall, len(failing)))
	add("crowd", gen.Between(4, 12), fewestSmall)
	add("mixed", gen.Between(9, 40), fewestSmall)

	longest := 0
	for _, m := range failing {
		longest = max(longest, m.Rows, m.Cols)
	}
	if longest > 40 {
		for _, family := range []string{"pursuit", "chase", "embers", "late-tie", "tree"} {
			add(family, gen.Between(longest, longest), 1)
		}
	}
	return inputs
}
