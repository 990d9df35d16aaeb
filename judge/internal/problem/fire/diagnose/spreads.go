package diagnose

import (
	"slices"

	"firejudge/judge/fire"
)

// Ways of spreading that are not one search from all the fires.

// forMinutes lets the fire spread only so long.
func forMinutes(last int) func(*faultySolver, fire.Maze, []int) []int {
	return func(r *faultySolver, m fire.Maze, fires []int) []int {
		open := func(to, minute int) bool { return r.burns(m, to) && minute <= last }
		minutes, _ := explore(m, fires, nil, byQueue, false, open)
		return minutes
	}
}

// inTurn searches from each fire separately. A square keeps the first time that
// it is given, or takes the last.
func inTurn(keepsFirst bool) func(*faultySolver, fire.Maze, []int) []int {
	return func(r *faultySolver, m fire.Maze, fires []int) []int {
		all := r.burn(m, nil)
		for _, source := range fires {
			minutes, reached := explore(m, []int{source}, nil, byQueue, false, func(to, _ int) bool {
				return r.burns(m, to) && (!keepsFirst || all[to] == fire.Never)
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
			if r.burns(m, to) && !marked[to] {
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
	minutes := r.burn(m, nil)
	for _, at := range fires {
		minutes[at] = 0
	}
	for minute, changed := 1, true; changed; minute++ {
		changed = false
		for at := range minutes {
			for to := range m.Neighbours(at) {
				if minutes[at] != fire.Never && minutes[to] == fire.Never && r.burns(m, to) {
					minutes[to] = minute
					changed = true
				}
			}
		}
	}
	return minutes
}

// wrappingBack spreads as negative indexes do in Python: off the top onto the
// bottom row, and off the left onto the last column.
func wrappingBack(r *faultySolver, m fire.Maze, fires []int) []int {
	minutes := r.burn(m, nil)
	for _, at := range fires {
		minutes[at] = 0
	}
	for queue := slices.Clone(fires); len(queue) > 0; queue = queue[1:] {
		for _, s := range straight {
			row := queue[0]/m.Cols + s.r
			col := queue[0]%m.Cols + s.c
			to := (row+m.Rows)%m.Rows*m.Cols + (col+m.Cols)%m.Cols
			if row < m.Rows && col < m.Cols && m.Squares[to] != fire.Wall && minutes[to] == fire.Never {
				minutes[to] = minutes[queue[0]] + 1
				queue = append(queue, to)
			}
		}
	}
	return minutes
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
