package gen

import "firejudge/judge/fire"

// mixed draws from the families that fit, mostly from those that do not repeat themselves.
func mixed(d *dice, rows, cols int) fire.Maze {
	for {
		choices := varied
		if d.oneIn(3) {
			choices = fixed
		}
		if f := choices[d.below(len(choices))]; f.MinSide <= min(rows, cols) {
			return turned(d, f.build, rows, cols)
		}
	}
}

// farEnd puts what decides the answer at one end of the maze, so that a long
// thin one tries the largest coordinates at little cost.
func farEnd(d *dice, rows, cols int) fire.Maze {
	if min(rows, cols) < raceMinSide {
		return border(d, rows, cols)
	}
	return turned(d, besieged, rows, cols)
}

// besieged is a sprint in one corner, with the opposite sides often on fire.
// Walls hold that fire back, unless the end of one row is stored as the start of
// the next, or its times are left for the next maze.
func besieged(d *dice, rows, cols int) fire.Maze {
	m := sprint.inCorner(d, rows, cols)
	if rows > sprint.maxSide && d.oneIn(2) {
		fill(m, 0, 0, 0, cols-1, fire.Fire)
	}
	if cols > sprint.maxSide && d.oneIn(2) {
		fill(m, 0, 0, rows-1, 0, fire.Fire)
	}
	return m
}

// carryOver has one maze of the largest size in the middle of small ones. They
// are big enough together to overflow a queue that is never rewound.
func carryOver(d *dice, s Spec, place int) fire.Maze {
	if place == s.Count/2 && min(s.Rows.Max, s.Cols.Max) >= pursuitMinSide {
		return turned(d, pursuit, s.Rows.Max, s.Cols.Max)
	}
	small := func(r Range) int { return d.between(r.Min, min(r.Max, r.Min+40)) }
	return mixed(d, small(s.Rows), small(s.Cols))
}

// relay shows up arrays that are cleared only in part. Embers leaves the field
// marked as burnt, which stops the fire in flood; flood leaves fire times and Joe's
// marks before the exit of pursuit.
func relay(d *dice, s Spec, place int) fire.Maze {
	legs := [...]builder{embers, flood, pursuit}
	return legs[place%len(legs)](d, d.within(s.Rows), d.within(s.Cols))
}
