package gen

import "firejudge/judge/fire"

// marathon is slow for every kind of repeated work, and asks little of the rules: any one of its fires
// alone closes the near exit, stays far behind Joe and in the end reaches his whole route.
// From top to bottom it has:
//
//   - the near exit, and a field of fires a knight's move apart, which fills the queue;
//   - a winding corridor lined with fires, each nearer than the last to all that follows;
//   - a hall that the fire reaches before Joe could;
//   - more of the corridor, with Joe in it, which makes the minutes many;
//   - open ground with many equally short routes, where no fire is near enough to prune a detour;
//   - a gap in the fence, beyond which nearly the whole border is open and safe.
//
// Joe could walk to every fire, so a program gains nothing by leaving out those he cannot.
func marathon(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	fieldEnd := rows * 52 / 100
	for r := 3; r < fieldEnd; r++ {
		for c := 3 + 2*r%5; c < cols-3; c += 5 {
			m.Set(r, c, fire.Fire)
		}
	}
	fence(m, 1)
	fill(m, 0, 1, 0, 3, fire.Wall)
	fill(m, 0, 2, 1, 2, fire.Open)
	m.Set(rows-3, cols-2, fire.Open)

	burningLanes := rows / 40
	lanesBehind := rows/100 + 1
	lanesAhead := burningLanes + 2*lanesBehind // more than lead back to the near exit
	corridor := serpentine{maze: m, row: fieldEnd}
	for range burningLanes {
		lane := corridor.addLane(3) // wide enough for a search to go round a fire and the squares beside it
		for c := 4; c < cols-4; c += 2 {
			m.Set(lane, c, fire.Fire)
		}
	}
	corridor.addLane(rows / 16)
	for i := range lanesBehind + lanesAhead {
		lane := corridor.addLane(1)
		if i == lanesBehind {
			m.Set(lane, rnd.between(2, cols-3), fire.Joe)
		}
	}
	corridor.addLane(1) // the first row of the open ground
	return m
}

// serpentine draws a corridor down the open ground inside a fence that is one square from the border.
type serpentine struct {
	maze  fire.Maze
	row   int // the last that is drawn
	lanes int
}

// addLane draws a wall, with a gap at each end in turn, above a lane of the given width.
// It returns the lane's first row.
func (s *serpentine) addLane(width int) int {
	wall := s.row + 1
	gap := 2
	if s.lanes%2 == 1 {
		gap = s.maze.Cols - 3
	}
	fill(s.maze, wall, 2, wall, s.maze.Cols-3, fire.Wall)
	s.maze.Set(wall, gap, fire.Open)
	s.row = wall + width
	s.lanes++
	return wall + 1
}
