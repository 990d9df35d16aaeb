package gen

import (
	"bytes"

	"firejudge/judge/fire"
)

const (
	crownArm     = len(tipPattern) - 1
	crownMinSide = 2 * crownArm
)

// tipPattern is one quarter of the ground around a tip, with the tip at the top left.
// Simulated annealing chose its walls to put many squares at one distance from it.
var tipPattern = [...]string{
	"....##...##...##.",
	"##..#.....#...###",
	"##.#.......#....#",
	"##..#.#.#.#.....#",
	"##.####..##.#....",
	"##.....#....#.##.",
	"######..#..#..#.#",
	"###.#.#...#...###",
	"##.#...#...#.#.##",
	"###...#..#.#.....",
	"##....#..#...#.#.",
	"##..#...#.#.#..#.",
	"##....##.......##",
	"##......#.#.#.#.#",
	"####...#.....#.#.",
	"##.....##.#..##..",
	"#########..##..##",
}

// crown is a tree whose widest front overflows a ring of 1<<17 entries.
func crown(rnd *rng, rows, cols int) fire.Maze {
	fromTip := func(at, side int) int {
		offset := max(at-side/2, side/2-at)%(2*crownArm) - crownArm
		return max(offset, -offset)
	}
	m := fire.New(rows, cols, fire.Open)
	for r := range rows {
		line := tipPattern[fromTip(r, rows)]
		for c := range cols {
			m.Set(r, c, line[fromTip(c, cols)])
		}
	}
	limbs := growTree(rnd, m, crownArm)
	dug := m.Clone()
	digPassage(dug, limbs)
	if fire.Solve(dug) != fire.Impossible {
		return dug
	}
	// At this size there is no tip, or the passage's walls cut its limb.
	openFarthestExit(m)
	return m
}

// digPassage leads from the first tip up to the fence and along it to the exit. Joe is in the passage
// while his front is widest. A ring that overwrites its oldest entries loses only some squares, which
// in a room are made up for by other routes; in a passage one square wide, a single loss is final.
func digPassage(m, limbs fire.Maze) {
	first := bytes.IndexByte(limbs.Squares, tip)
	if first < 0 {
		return
	}
	row := first / m.Cols
	col := first % m.Cols
	end := min(col+2*crownArm, m.Cols-2)
	fill(m, 1, col-1, row-1, col+1, fire.Wall)
	fill(m, 1, col, min(2, row-1), end+1, fire.Wall)
	fill(m, 1, col, row, col, fire.Open)
	fill(m, 1, col, 1, end, fire.Open)
	m.Set(0, end, fire.Open)
}
