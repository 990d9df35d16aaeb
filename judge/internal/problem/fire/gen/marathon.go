package gen

import "firejudge/judge/fire"

// marathon is slow for every kind of repeated work, and asks little of the rules: any one of its fires
// alone closes the near exit, stays far behind Joe and in the end reaches his whole route.
// From top to bottom it has:
//
//   - the near exit, and a field of fires a knight's move apart, which fills the queue;
//   - a winding corridor with fires in alcoves, each nearer than the last to all that follows;
//   - more of the corridor, with Joe in it, which makes the minutes many;
//   - open ground with many equally short routes, where no fire is near enough to prune a detour;
//   - a gap in the fence, beyond which nearly the whole border is open and safe.
//
// Joe could walk to every fire, so a program gains nothing by leaving out those he cannot.
func marathon(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	fieldEnd := rows * 55 / 100
	for r := 3; r < fieldEnd; r++ {
		for c := 3 + 2*r%5; c < cols-3; c += 5 {
			m.Set(r, c, fire.Fire)
		}
	}
	fence(m, 1)
	fill(m, 0, 1, 0, 3, fire.Wall)
	fill(m, 0, 2, 1, 2, fire.Open)
	m.Set(rows-3, cols-2, fire.Open)

	alcoveLanes := rows / 33
	lanesBehind := rows/100 + 1
	lanesAhead := alcoveLanes + 2*lanesBehind // more than lead back to the near exit
	corridor := winding{maze: m, row: fieldEnd}
	for range alcoveLanes {
		lane := corridor.addLane(2)
		for c := 4; c < cols-4; c += 4 {
			m.Set(lane-1, c, fire.Fire)
		}
	}
	for i := range lanesBehind + lanesAhead {
		lane := corridor.addLane(1)
		if i == lanesBehind {
			m.Set(lane, rnd.between(2, cols-3), fire.Joe)
		}
	}
	corridor.addLane(1) // the first row of the open ground
	return m
}

// winding draws a corridor down the open ground inside a fence that is one square from the border.
type winding struct {
	maze  fire.Maze
	row   int // the last that is drawn
	lanes int
}

// addLane draws a wall of the given thickness, with a gap at each end in turn, and returns the row below it.
func (w *winding) addLane(thickness int) int {
	gap := 2
	if w.lanes%2 == 1 {
		gap = w.maze.Cols - 3
	}
	fill(w.maze, w.row+1, 2, w.row+thickness, w.maze.Cols-3, fire.Wall)
	fill(w.maze, w.row+1, gap, w.row+thickness, gap, fire.Open)
	w.row += thickness + 1
	w.lanes++
	return w.row
}
