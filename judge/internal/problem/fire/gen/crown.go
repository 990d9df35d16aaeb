package gen

import "firejudge/judge/fire"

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

// crown is a tree whose widest front overflows a ring of 1<<17 entries. It does
// not replace the plain tree: a ring that overwrites its oldest entries loses
// only some branches, and the plain tree's exit is more surely on one of them.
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
	return growTree(rnd, m, crownArm)
}
