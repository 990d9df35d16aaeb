package gen

import "firejudge/judge/fire"

// mixed draws from the families that fit, mostly from those that do not repeat themselves.
func mixed(rnd *rng, rows, cols int) fire.Maze {
	for {
		choices := varied
		if rnd.oneIn(3) {
			choices = fixed
		}
		if f := choices[rnd.below(len(choices))]; f.MinSide <= min(rows, cols) {
			return turned(rnd, f.build, rows, cols)
		}
	}
}

// farEnd puts what decides the answer at one end of the maze, so that a long
// thin one tries the largest coordinates at little cost.
func farEnd(rnd *rng, rows, cols int) fire.Maze {
	if min(rows, cols) < raceMinSide {
		return border(rnd, rows, cols)
	}
	return turned(rnd, cornerRace, rows, cols)
}

// cornerRace is a smallRace in one corner, with the opposite sides often on fire.
// Walls hold that fire back, unless the end of one row is stored as the start of
// the next, or its times are left for the next maze.
func cornerRace(rnd *rng, rows, cols int) fire.Maze {
	m := smallRace.inCorner(rnd, rows, cols)
	if rows > smallRace.maxSide && rnd.oneIn(2) {
		fill(m, 0, 0, 0, cols-1, fire.Fire)
	}
	if cols > smallRace.maxSide && rnd.oneIn(2) {
		fill(m, 0, 0, rows-1, 0, fire.Fire)
	}
	return m
}

// carryOver has one maze of the largest size in the middle of small ones. They
// are big enough together to overflow a queue that is never rewound.
func carryOver(rnd *rng, s Spec, place int) fire.Maze {
	if place == s.Count/2 && min(s.Rows.Max, s.Cols.Max) >= pursuitMinSide {
		return turned(rnd, pursuit, s.Rows.Max, s.Cols.Max)
	}
	small := func(r Range) int { return rnd.between(r.Min, min(r.Max, r.Min+40)) }
	return mixed(rnd, small(s.Rows), small(s.Cols))
}

// relay shows up arrays that are cleared only in part. Embers leaves the field
// marked as burnt, which stops the fire in flood; flood leaves fire times and Joe's
// marks before the exit of pursuit.
func relay(rnd *rng, s Spec, place int) fire.Maze {
	sequence := [...]builder{embers, flood, pursuit}
	return sequence[place%len(sequence)](rnd, rnd.within(s.Rows), rnd.within(s.Cols))
}
