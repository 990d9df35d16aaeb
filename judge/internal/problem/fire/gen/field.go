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
func meadow(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	fence(m, 1)
	m.Set(2, 2+rnd.upTo(cols/8), fire.Joe)
	m.Set(rows-2, cols-3, fire.Open)
	return m
}

// pursuit has the fire one minute behind Joe across open ground. The exit is among
// the last squares that either reaches, so a queue too short to get there loses it.
func pursuit(rnd *rng, rows, cols int) fire.Maze {
	// The start and the exit each move by what costs about a thousand squares at most.
	start := 1 + rnd.upTo(min(cols/8, 1000/rows))
	exit := rows - 2 - rnd.upTo(min(rows, cols)/25)
	m := fire.New(rows, cols, fire.Open)
	fence(m, 0)
	m.Set(1, start, fire.Fire)
	m.Set(1, start+1, fire.Joe)
	m.Set(exit, cols-1, fire.Open)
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
func flood(rnd *rng, rows, cols int) fire.Maze {
	headStart := rnd.upTo(cols / 25) // the same for both, so the tie stays
	m := fire.New(rows, cols, fire.Wall)
	fill(m, 1, 2, 1, cols-2, fire.Open)
	fill(m, 1, cols-2, rows-1, cols-2, fire.Open)
	fill(m, 3, 0, rows-1, cols-4, fire.Open)
	m.Set(rows-1, cols-3, fire.Open)
	m.Set(1, 2+headStart, fire.Joe)
	m.Set(3, headStart, fire.Fire)
	return m
}

// farExit has the whole border open. The fire closes the near gap in the fence and follows Joe across
// the field to the far one, so the first safe exit is among the last by distance and in the input.
//
//	.........
//	.#F.####.
//	.#.....#.
//	.#..J..#.
//	.#.....#.
//	.#####.#.
//	.........
func farExit(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	fence(m, 1)
	m.Set(1, 2, fire.Fire)
	m.Set(1, 3, fire.Open)
	m.Set(4, 5, fire.Joe)
	m.Set(rows-2, cols-3-rnd.upTo(cols/40), fire.Open)
	return m
}
