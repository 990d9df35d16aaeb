package fire

import (
	"iter"
	"slices"
)

// Never is the arrival time at a square that is not reached.
const Never = 1 << 30

// Escape is when Joe and the fire reach each square, for drawing a maze. Squares are named by
// their index in Maze.Squares.
type Escape struct {
	Answer Answer
	Fire   []int // the minute at which each square ignites, or Never
	Joe    []int // the first minute at which Joe can be on each square, or Never
	Route  []int // a best way out, from Joe's square to the border; nil if there is none
}

// Footprints returns Joe's minutes on his route alone, or everywhere if he has none.
func (e Escape) Footprints() []int {
	if e.Route == nil {
		return e.Joe
	}
	minutes := slices.Repeat([]int{Never}, len(e.Joe))
	for minute, at := range e.Route {
		minutes[at] = minute
	}
	return minutes
}

// Trace runs both searches to their end. Use Solve where the answer is enough.
func Trace(m Maze) Escape {
	e := Escape{Fire: m.arrivals(Fire, nil)}
	e.Joe = m.arrivals(Joe, e.Fire)
	exit := -1
	for i, minute := range e.Joe {
		if minute != Never && m.OnBorder(i) && (exit < 0 || minute < e.Joe[exit]) {
			exit = i
		}
	}
	if exit < 0 {
		return e
	}
	e.Answer = Answer(e.Joe[exit] + 1)
	e.Route = []int{exit}
	for at := exit; e.Joe[at] > 0; e.Route = append(e.Route, at) {
		for from := range m.Neighbours(at) {
			if e.Joe[from] == e.Joe[at]-1 {
				at = from
				break
			}
		}
	}
	slices.Reverse(e.Route)
	return e
}

// arrivals searches from every square of one kind, entering a square only
// strictly before its deadline, if there are deadlines.
func (m Maze) arrivals(source byte, deadline []int) []int {
	minutes := slices.Repeat([]int{Never}, len(m.Squares))
	var queue []int
	for i, square := range m.Squares {
		if square == source {
			minutes[i] = 0
			queue = append(queue, i)
		}
	}
	for head := 0; head < len(queue); head++ {
		next := minutes[queue[head]] + 1
		for to := range m.Neighbours(queue[head]) {
			if m.Squares[to] != Wall && minutes[to] == Never && (deadline == nil || next < deadline[to]) {
				minutes[to] = next
				queue = append(queue, to)
			}
		}
	}
	return minutes
}

// Neighbours yields the indexes of the up to four squares beside square i.
func (m Maze) Neighbours(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		c := i % m.Cols
		_ = (i < m.Cols || yield(i-m.Cols)) &&
			(c == 0 || yield(i-1)) &&
			(c == m.Cols-1 || yield(i+1)) &&
			(i+m.Cols >= len(m.Squares) || yield(i+m.Cols))
	}
}
