package diagnose

import (
	"slices"

	"firejudge/judge/fire"
)

// Ways of spreading that are not one search from all the fires.

// lit returns the minutes of ignition before any fire has spread.
func lit(m fire.Maze, fires []int) []int {
	minutes := slices.Repeat([]int{fire.Never}, len(m.Squares))
	for _, at := range fires {
		minutes[at] = 0
	}
	return minutes
}

// from returns the square that the step leads to, and whether that is in the maze.
func (s step) from(m fire.Maze, at int) (to int, inside bool) {
	row := at/m.Cols + s.r
	col := at%m.Cols + s.c
	return row*m.Cols + col, row >= 0 && row < m.Rows && col >= 0 && col < m.Cols
}

// forMinutes lets the fire spread only so long.
func forMinutes(last int) func(*faultySolver, fire.Maze, []int) []int {
	return func(r *faultySolver, m fire.Maze, fires []int) []int {
		open := func(to, minute int) bool { return r.burns(m, to, minute) && minute <= last }
		minutes, _ := explore(m, fires, nil, byQueue, skipsOutside, open)
		return minutes
	}
}

// inTurn searches from each fire separately. A square keeps the first time that
// it is given, or takes the last.
func inTurn(keepsFirst bool) func(*faultySolver, fire.Maze, []int) []int {
	return func(r *faultySolver, m fire.Maze, fires []int) []int {
		all := r.burn(m, nil)
		for _, source := range fires {
			minutes, reached := explore(m, []int{source}, nil, byQueue, skipsOutside, func(to, minute int) bool {
				return r.burns(m, to, minute) && (!keepsFirst || all[to] == fire.Never)
			})
			for _, at := range reached {
				all[at] = minutes[at]
			}
		}
		return all
	}
}

// overwriting queues the fires without marking them, so that one fire takes the
// next for open ground and gives it a later start.
func overwriting(r *faultySolver, m fire.Maze, fires []int) []int {
	minutes := r.burn(m, nil)
	marked := make([]bool, len(m.Squares))
	queue := slices.Clone(fires)
	for _, at := range fires {
		minutes[at] = 0
	}
	for i := 0; i < len(queue); i++ {
		for to := range m.Neighbours(queue[i]) {
			if r.burns(m, to, minutes[queue[i]]+1) && !marked[to] {
				minutes[to] = minutes[queue[i]] + 1
				marked[to] = true
				queue = append(queue, to)
			}
		}
	}
	return minutes
}

// inPlace updates one grid while scanning it, so that a square lit this minute
// lights others in the same minute.
func inPlace(r *faultySolver, m fire.Maze, fires []int) []int {
	minutes := lit(m, fires)
	for minute, changed := 1, true; changed; minute++ {
		changed = false
		for at := range minutes {
			for to := range m.Neighbours(at) {
				if minutes[at] != fire.Never && minutes[to] == fire.Never && r.burns(m, to, minute) {
					minutes[to] = minute
					changed = true
				}
			}
		}
	}
	return minutes
}

// wrappingBack spreads as negative indexes do in Python: off the top onto the bottom row, and off the
// left onto the last column. If an index stays negative in the queue, the fire can cross back again.
func wrappingBack(staysNegative bool) func(*faultySolver, fire.Maze, []int) []int {
	return func(r *faultySolver, m fire.Maze, fires []int) []int {
		type entry struct{ row, col, minute int }
		minutes := lit(m, fires)
		var queue []entry
		for _, at := range fires {
			queue = append(queue, entry{row: at / m.Cols, col: at % m.Cols})
		}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, s := range straight {
				next := entry{queue[0].row + s.r, queue[0].col + s.c, queue[0].minute + 1}
				if next.row < -m.Rows || next.row >= m.Rows || next.col < -m.Cols || next.col >= m.Cols {
					continue
				}
				to := (next.row+m.Rows)%m.Rows*m.Cols + (next.col+m.Cols)%m.Cols
				if !staysNegative {
					next.row = to / m.Cols
					next.col = to % m.Cols
				}
				if minutes[to] == fire.Never && r.burns(m, to, next.minute) {
					minutes[to] = next.minute
					queue = append(queue, next)
				}
			}
		}
		return minutes
	}
}

// inReadingOrder spreads as one queue does that holds Joe among the fires: those
// read after him move after him, and so lose a tie.
func inReadingOrder(r *faultySolver, m fire.Maze, fires []int) []int {
	split, _ := slices.BinarySearch(fires, m.Start())
	minutes := r.burn(m, fires[:split])
	for at, late := range r.burn(m, fires[split:]) {
		minutes[at] = min(minutes[at], late+1)
	}
	return minutes
}

// inPlaceFromNeighbours is as inPlace, but the scan asks of each square whether a neighbour burns.
func inPlaceFromNeighbours(r *faultySolver, m fire.Maze, fires []int) []int {
	minutes := lit(m, fires)
	for minute, changed := 1, true; changed; minute++ {
		changed = false
		for at := range minutes {
			if minutes[at] != fire.Never || !r.burns(m, at, minute) {
				continue
			}
			for beside := range m.Neighbours(at) {
				if minutes[beside] != fire.Never {
					minutes[at] = minute
					changed = true
				}
			}
		}
	}
	return minutes
}

// withOddStep spreads with a slip in one direction: the step takes so many minutes, and may not be queued.
func withOddStep(odd step, takes int, isQueued bool) func(*faultySolver, fire.Maze, []int) []int {
	return func(r *faultySolver, m fire.Maze, fires []int) []int {
		minutes := lit(m, fires)
		for queue := slices.Clone(fires); len(queue) > 0; queue = queue[1:] {
			for _, s := range straight {
				minute := minutes[queue[0]] + 1
				if s == odd {
					minute = minutes[queue[0]] + takes
				}
				to, inside := s.from(m, queue[0])
				if !inside || minutes[to] != fire.Never || !r.burns(m, to, minute) {
					continue
				}
				minutes[to] = minute
				if s != odd || isQueued {
					queue = append(queue, to)
				}
			}
		}
		return minutes
	}
}

// byChangingSize counts each minute's squares against the size of a queue that changes meanwhile.
func byChangingSize(steps []step) func(*faultySolver, fire.Maze, []int) []int {
	return func(r *faultySolver, m fire.Maze, fires []int) []int {
		minutes := lit(m, fires)
		queue := slices.Clone(fires)
		for minute := 1; len(queue) > 0; minute++ {
			for i := 0; i < len(queue); i++ {
				at := queue[0]
				queue = queue[1:]
				for _, s := range steps {
					to, inside := s.from(m, at)
					if inside && minutes[to] == fire.Never && r.burns(m, to, minute) {
						minutes[to] = minute
						queue = append(queue, to)
					}
				}
			}
		}
		return minutes
	}
}

// inOneRow keeps the times in a table whose rows are all the same list.
func inOneRow(r *faultySolver, m fire.Maze, fires []int) []int {
	row := slices.Repeat([]int{fire.Never}, m.Cols)
	for _, at := range fires {
		row[at%m.Cols] = 0
	}
	for queue := slices.Clone(fires); len(queue) > 0; queue = queue[1:] {
		minute := row[queue[0]%m.Cols] + 1
		for to := range m.Neighbours(queue[0]) {
			if row[to%m.Cols] == fire.Never && r.burns(m, to, minute) {
				row[to%m.Cols] = minute
				queue = append(queue, to)
			}
		}
	}
	return slices.Repeat(row, m.Rows)
}
