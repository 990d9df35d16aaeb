package gen

import "firejudge/judge/fire"

// longWays are the families against stopping a search early, or pruning it by distance.
var longWays = []Family{
	{Name: "burnt-out", MinSide: 5, build: burntOut, Purpose: "a very long path after a walled-in fire has burnt out"},
	{Name: "long-way", MinSide: 5, buildAt: longWay, Purpose: "routes and fire times far longer than the maze is wide"},
}

// burntOut walls a fire into the top of the stairs. Joe is on his way long after it has stopped.
func burntOut(rnd *rng, rows, cols int) fire.Maze {
	m := stairs(rows, cols)
	m.Set(rows-1, cols-2, fire.Open)
	wall, start := squareOnStairs(m, 1+headStart(rnd, m))
	m.Set(1, 1, fire.Fire)
	m.Squares[wall] = fire.Wall
	m.Squares[start] = fire.Joe
	return m
}

// longWay takes its kinds in turn, so that a short case has each of them under any seed.
func longWay(rnd *rng, s Spec, place int) fire.Maze {
	sequence := [...]builder{burntOut, lateRace(0), staircase, lateRace(1), chase}
	return turned(rnd, sequence[place%len(sequence)], rnd.within(s.Rows), rnd.within(s.Cols))
}
