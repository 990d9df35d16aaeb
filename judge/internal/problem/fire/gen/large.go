package gen

import "firejudge/judge/fire"

// large are the families that each do the work of several others, so that a suite needs few
// full-size mazes. No tie decides any of them, and Joe never starts on the border.
var large = []Family{
	{Name: "late-cut", MinSide: 20, buildAt: afterPursuits(lateCut),
		Purpose: "a very late fire that closes an exit, and marks left deep in the grid by an earlier maze"},
	{Name: "far-exit", MinSide: 12, buildAt: afterPursuits(farExit),
		Purpose: "thousands of exits that burn, and Joe and the fire both visiting nearly every square"},
	{Name: "last-line", MinSide: lastLineMinSide, buildAt: lastLine,
		Purpose: "the longest rows or columns, and marks left at their ends"},
	{Name: "marathon", MinSide: 40, build: marathon,
		Purpose: "very many fires and exits, a long route and wide open ground"},
	{Name: "many-rows", MinSide: 3, buildAt: manyRows, Purpose: "work repeated for every row or every maze"},
}

// afterPursuits ends a case with one maze of the largest size. Those before it are of the smallest,
// and all wall but for a pursuit in their last rows. That is cheap to solve, yet it uses up part of a
// queue that is never rewound, and leaves marks where an array that is cleared only in part keeps them.
func afterPursuits(last builder) func(*rng, Spec, int) fire.Maze {
	const pursuitRows = 40
	return func(rnd *rng, s Spec, place int) fire.Maze {
		if place == s.Count-1 {
			return last(rnd, s.Rows.Max, s.Cols.Max)
		}
		m := fire.New(s.Rows.Min, s.Cols.Min, fire.Wall)
		end := pursuit(rnd, min(m.Rows, pursuitRows), m.Cols)
		copy(m.Squares[len(m.Squares)-len(end.Squares):], end.Squares)
		return m
	}
}
