package gen

import "firejudge/judge/fire"

const (
	pursuitMinSide = 4
	floodMinSide   = 6
)

// meadow is open ground inside a fence with one gap, at the far corner. It
// defeats searches that visit a square again for each route to it, and the open
// border beyond the fence defeats one search per exit. There is no fire, which
// would prune the detours.
func meadow(_ *dice, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	fence(m, 1)
	m.Set(2, 2, fire.Joe)
	m.Set(rows-2, cols-3, fire.Open)
	return m
}

// pursuit has the fire one minute behind Joe across open ground. The exit is the
// last square that either reaches, so a queue too short to get there loses it.
func pursuit(_ *dice, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	fence(m, 0)
	m.Set(1, 1, fire.Fire)
	m.Set(1, 2, fire.Joe)
	m.Set(rows-2, cols-1, fire.Open)
	return m
}

// flood has Joe go round a field by a corridor while a fire crosses it. The fire
// ties with him at the exit only after it has burnt the whole field.
//
//	#######
//	##J...#
//	#####.#
//	F...#.#
//	....#.#
//	......#
func flood(_ *dice, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Wall)
	fill(m, 1, 2, 1, cols-2, fire.Open)
	fill(m, 1, cols-2, rows-1, cols-2, fire.Open)
	fill(m, 3, 0, rows-1, cols-4, fire.Open)
	m.Set(rows-1, cols-3, fire.Open)
	m.Set(1, 2, fire.Joe)
	m.Set(3, 0, fire.Fire)
	return m
}
