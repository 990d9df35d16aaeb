package fire

import (
	"bytes"
	"strconv"
	"sync"
)

// Answer is the minute at which Joe is out, or Impossible.
type Answer int

// Impossible is the answer when Joe cannot get out.
const Impossible Answer = 0

// String returns the answer as a solution prints it.
func (a Answer) String() string {
	if a == Impossible {
		return "IMPOSSIBLE"
	}
	return strconv.Itoa(int(a))
}

// Output returns what a correct solution prints for the mazes.
func Output(mazes []Maze) []byte {
	var text []byte
	for _, m := range mazes {
		text = append(append(text, Solve(m).String()...), '\n')
	}
	return text
}

// outside marks the ring of squares that a search puts around the maze, so that
// no step needs a bounds test.
const outside = 0

// search is the working memory of Solve, reused between mazes.
type search struct {
	grid             []byte
	stride           int32
	fire, joe, spare []int32
}

var searches = sync.Pool{New: func() any { return new(search) }}

// Solve is the reference: one breadth-first search from all fires at once and
// one from Joe, the first running a minute ahead of the second.
//
// Both searches wall up the squares they reach. That is sound for the fire too:
// a fire that crosses a square after Joe can never get ahead of him.
func Solve(m Maze) Answer {
	if m.OnBorder(m.Start()) {
		return 1
	}
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.load(m)
	for minute := Answer(1); len(s.joe) > 0; minute++ {
		// A tie goes to the fire: Joe cannot enter a square in the minute it ignites.
		if len(s.fire) > 0 {
			s.advance(&s.fire)
		}
		if s.advance(&s.joe) {
			return minute
		}
	}
	return Impossible
}

func (s *search) load(m Maze) {
	stride := m.Cols + 1 // one outside column serves as both the left and the right one
	s.stride = int32(stride)
	s.grid = append(s.grid[:0], make([]byte, (m.Rows+2)*stride)...)
	s.fire = s.fire[:0]
	for r := range m.Rows {
		row, at := m.Row(r), (r+1)*stride
		copy(s.grid[at:], row)
		if first := bytes.IndexByte(row, Fire); first >= 0 {
			for c := first; c < len(row); c++ {
				if row[c] == Fire {
					s.fire = append(s.fire, int32(at+c))
				}
			}
		}
	}
	start := m.Start()
	s.joe = append(s.joe[:0], int32((start/m.Cols+1)*stride+start%m.Cols))
}

// advance moves a front on by one minute and reports whether it left the maze.
func (s *search) advance(front *[]int32) (left bool) {
	grid, next := s.grid, s.spare[:0]
	step := func(to int32) {
		switch grid[to] {
		case Open:
			grid[to] = Wall
			next = append(next, to)
		case outside:
			left = true
		}
	}
	for _, at := range *front {
		step(at - s.stride)
		step(at - 1)
		step(at + 1)
		step(at + s.stride)
	}
	*front, s.spare = next, *front
	return left
}
