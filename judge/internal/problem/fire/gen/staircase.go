package gen

import "firejudge/judge/fire"

// stairs returns one corridor, with no exit, from the top left inner corner to
// the bottom right one. It climbs up and down the diagonals, where a single wall
// serves two corridor squares, so it covers two thirds of the maze; a corridor
// that goes row by row covers only half.
func stairs(rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	for r := range rows {
		for c := (firstWall + 2*r) % 3; c < cols; c += 3 {
			m.Set(r, c, fire.Wall)
		}
	}
	fence(m, 0)
	for diagonal := firstWall; diagonal <= rows+cols-4; diagonal += 3 {
		r, c := gapInWall(m, diagonal)
		m.Set(r, c, fire.Open)
	}
	return m
}

// firstWall is row plus column on the first of the walled diagonals.
const firstWall = 4

// gapInWall returns the gap in a walled diagonal, at each end in turn.
func gapInWall(m fire.Maze, diagonal int) (r, c int) {
	if diagonal%2 == 0 {
		r = max(1, diagonal-(m.Cols-2))
	} else {
		r = min(m.Rows-2, diagonal-1)
	}
	return r, diagonal - r
}

// staircase outlasts any "infinity" that was chosen below the longest path.
func staircase(rnd *rng, rows, cols int) fire.Maze {
	m := stairs(rows, cols)
	m.Set(rows-1, cols-2, fire.Open)
	start, _ := squareOnStairs(m, headStart(rnd, m))
	m.Squares[start] = fire.Joe
	return m
}

// headStart returns a few steps to leave out, so that the answer depends on the seed.
func headStart(rnd *rng, m fire.Maze) int { return rnd.upTo((m.Rows + m.Cols) / 16) }

// squareOnStairs returns the square that is so many steps from the top of the stairs, and the next.
func squareOnStairs(m fire.Maze, steps int) (at, next int) {
	top := m.Cols + 1
	exit := (m.Rows-1)*m.Cols + m.Cols - 2
	toExit := distances(m, exit)
	at = approach(m, toExit, top, toExit[top]-int32(steps))
	return at, approach(m, toExit, at, toExit[at]-1)
}

// chase has the latest fire times of any family, and Joe is lost if a single one
// of them comes out too small.
func chase(rnd *rng, rows, cols int) fire.Maze {
	m := stairs(rows, cols)
	m.Set(rows-1, cols-2, fire.Open)
	behind, ahead := squareOnStairs(m, headStart(rnd, m))
	m.Squares[behind] = fire.Fire
	m.Squares[ahead] = fire.Joe
	return m
}

// lateRace sends Joe and a fire from the two ends of the stairs to an exit in
// the middle, where Joe has the given lead. The two routes cannot share a
// square before they meet, so each gets half of the stairs.
func lateRace(lead int32) builder {
	return func(rnd *rng, rows, cols int) fire.Maze {
		m := stairs(rows, cols)
		r, c := gapInWall(m, middleWall(m))
		exit := openExitBeside(m, r, c)
		steps := distances(m, exit)
		first := cols + 1
		last := (rows-1)*cols - 2
		minute := min(steps[first], steps[last]-lead) - int32(headStart(rnd, m))
		m.Squares[approach(m, steps, first, minute)] = fire.Joe
		m.Squares[approach(m, steps, last, minute+lead)] = fire.Fire
		return m
	}
}

// lateCut is a late race that Joe loses by three minutes. The gap in the middle wall is moved to its
// other end, which leaves him a long side passage with a second exit. The fire then goes on up his half
// of the stairs, so he is also lost if one of its latest times comes out too small.
func lateCut(rnd *rng, rows, cols int) fire.Maze {
	const fireLead = 3
	m := stairs(rows, cols)
	middle := middleWall(m) + 3 // Joe skips the side passage, so he gets one more lane
	r, c := gapInWall(m, middle)
	m.Set(r, c, fire.Wall)
	if r == 1 || (r == rows-2 && c > 1) {
		openExitBeside(m, r, c-1)
	} else {
		openExitBeside(m, r-1, c)
	}
	otherEnd := max(1, middle-(cols-2))
	if otherEnd == r {
		otherEnd = min(rows-2, middle-1)
	}
	m.Set(otherEnd, middle-otherEnd, fire.Open)

	r, c = gapInWall(m, middle+3)
	steps := distances(m, openExitBeside(m, r, c))
	first := cols + 1
	last := (rows-1)*cols - 2
	minute := min(steps[first], steps[last]+fireLead) - int32(headStart(rnd, m))
	m.Squares[approach(m, steps, first, minute)] = fire.Joe
	m.Squares[approach(m, steps, last, minute-fireLead)] = fire.Fire
	return m
}

// middleWall returns the walled diagonal that halves the stairs.
func middleWall(m fire.Maze) int { return firstWall + (m.Rows+m.Cols-10)/6*3 }

// openExitBeside opens a border square next to (r, c), and returns it.
func openExitBeside(m fire.Maze, r, c int) (exit int) {
	for i := range m.Neighbours(r*m.Cols + c) {
		if m.OnBorder(i) {
			exit = i
		}
	}
	m.Squares[exit] = fire.Open
	return exit
}

// approach walks from a square towards the origin of steps until it is near enough.
func approach(m fire.Maze, steps []int32, at int, distance int32) int {
	for steps[at] > distance {
		for i := range m.Neighbours(at) {
			if steps[i] < steps[at] {
				at = i
				break
			}
		}
	}
	return at
}
