package diagnose

import (
	"slices"
	"strconv"

	"firejudge/judge/fire"
)

// A faultySolver is a solver with something wrong in it. Its zero value is right.
// It shares no code with the reference, so that no model can disturb an answer.
type faultySolver struct {
	fires func(m fire.Maze, all []int) []int // which fires spread, if not all
	// spread gives the minute at which each square ignites, if not by one search.
	spread func(r *faultySolver, m fire.Maze, fires []int) []int

	fireSteps, joeSteps               []step
	fireOrder, joeOrder               order
	fireThroughWalls, joeThroughWalls bool
	fireEdge, joeEdge                 edge
	fireStopsAtJ                      bool // harmless alone, but it changes what other mistakes do
	fireAvoidsBorder                  bool
	fireStopsAtF, joeEntersF          bool                             // what a fire that does not spread is to them
	fireBound                         func(m fire.Maze, r, c int) bool // where the fire may go, if not everywhere
	inventsFire                       bool                             // in the first square, where there is none

	// oneGrid keeps the fire off the squares that Joe has marked. That too is harmless alone.
	oneGrid bool
	trodden []int // the minute at which he marks each, while an answer is worked out

	lead, exitLead      int  // how much earlier than is needed Joe must arrive; at an exit, that much more
	startWaits          bool // exitLead applies to his own square too
	checksStart         bool // he is lost if his own square ignites at minute 0
	unreachedBurns      bool // a square that no fire reaches counts as burning
	firelessIsSafe      bool // except where there is no fire at all
	firelessIsFatal     bool
	unreachedStartBurns bool // as unreachedBurns, for a start on the border

	exit         func(m fire.Maze, r, c int) bool
	ringed       bool // he leaves by stepping onto a ring of open ground
	startNoExit  bool
	pick         func(exits []int, minutes []int) int // which exit is reported, if not the first found
	extraMinutes int

	onlyExit      func(r *faultySolver, m fire.Maze) int // the one exit that is tried
	lastMinute    func(m fire.Maze, ignites []int) int   // by which he must be at an exit
	wallsAreExits bool
	borderAnswer  string // whenever he starts on the border
	countsSquares bool   // taken from the queue, in place of minutes
}

type step struct{ r, c int }

var (
	straight = []step{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	diagonal = append([]step{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}, straight...)
)

type order int

const (
	byQueue order = iota
	byStack
	byRecursion
)

// An edge is what a search does with a step that leaves the maze.
type edge int

const (
	skipsOutside edge = iota
	wrapsRows         // from the end of a row to the next
	breaksLoop        // the directions after it are not tried
)

// explore returns the minute at which each square is first entered, and the
// squares in the order in which they are taken up.
func explore(
	m fire.Maze, sources []int, steps []step, how order, atEdge edge, open func(to, minute int) bool,
) (minutes, taken []int) {
	if steps == nil {
		steps = straight
	}
	minutes = slices.Repeat([]int{fire.Never}, len(m.Squares))
	for _, at := range sources {
		minutes[at] = 0
	}
	waiting := append(make([]int, 0, len(minutes)), sources...)
	taken = make([]int, 0, len(minutes))
	var take func(at int)
	take = func(at int) {
		taken = append(taken, at)
		for _, s := range steps {
			c := at%m.Cols + s.c
			to := at + s.r*m.Cols + s.c
			outside := to < 0 || to >= len(minutes) || atEdge != wrapsRows && (c < 0 || c >= m.Cols)
			if outside && atEdge == breaksLoop {
				break
			}
			if outside || minutes[to] != fire.Never || !open(to, minutes[at]+1) {
				continue
			}
			minutes[to] = minutes[at] + 1
			if how == byRecursion {
				take(to)
			} else {
				waiting = append(waiting, to)
			}
		}
	}
	for len(waiting) > 0 {
		at := waiting[0]
		if how == byStack {
			at = waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
		} else {
			waiting = waiting[1:]
		}
		take(at)
	}
	return minutes, taken
}

func (r *faultySolver) burn(m fire.Maze, fires []int) []int {
	minutes, _ := explore(m, fires, r.fireSteps, r.fireOrder, r.fireEdge, func(to, minute int) bool {
		return r.burns(m, to, minute)
	})
	return minutes
}

func (r *faultySolver) burns(m fire.Maze, at, minute int) bool {
	if r.trodden != nil && r.trodden[at] < minute {
		return false
	}
	if r.fireBound != nil && !r.fireBound(m, at/m.Cols, at%m.Cols) {
		return false
	}
	square := m.Squares[at]
	stops := square == fire.Wall && !r.fireThroughWalls || square == fire.Fire && r.fireStopsAtF ||
		square == fire.Joe && r.fireStopsAtJ || r.fireAvoidsBorder && m.OnBorder(at)
	return !stops
}

// ignition returns the minute at which each square ignites, and whether the maze has no F.
func (r *faultySolver) ignition(m fire.Maze) (ignites []int, fireless bool) {
	var fires []int
	for i, square := range m.Squares {
		if square == fire.Fire {
			fires = append(fires, i)
		}
	}
	fireless = len(fires) == 0
	if r.fires != nil && !fireless {
		fires = r.fires(m, fires)
	}
	if r.inventsFire && fireless {
		fires = []int{0}
	}
	if r.spread != nil {
		return r.spread(r, m, fires), fireless
	}
	return r.burn(m, fires), fireless
}

func (r *faultySolver) isExit(m fire.Maze, at int) bool {
	if r.exit != nil {
		return r.exit(m, at/m.Cols, at%m.Cols)
	}
	return m.OnBorder(at)
}

// walk is Joe's search.
func (r *faultySolver) walk(m fire.Maze, ignites []int, unreachedBurns bool) (minutes, taken []int) {
	return explore(m, []int{m.Start()}, r.joeSteps, r.joeOrder, r.joeEdge, func(to, minute int) bool {
		switch square := m.Squares[to]; {
		case square == fire.Wall && r.wallsAreExits && m.OnBorder(to):
			return true
		case square == fire.Wall && !r.joeThroughWalls, square == fire.Fire && !r.joeEntersF:
			return false
		case ignites[to] == fire.Never:
			return !unreachedBurns
		case r.isExit(m, to):
			minute += r.exitLead
		}
		return minute+r.lead < ignites[to]
	})
}

func (r *faultySolver) answer(m fire.Maze) string {
	if r.borderAnswer != "" && m.OnBorder(m.Start()) {
		return r.borderAnswer
	}
	extra := 1 + r.extraMinutes
	if r.ringed {
		m = inRing(m)
		extra = r.extraMinutes
	}
	ignites, fireless := r.ignition(m)
	unreachedBurns := r.unreachedBurns && (!fireless || !r.firelessIsSafe)
	minutes, taken := r.walk(m, ignites, unreachedBurns)
	if r.oneGrid && !fireless {
		// Each search depends on the other's earlier minutes, so they are repeated until they agree.
		const mostRounds = 8
		marked := *r
		for round := 0; round < mostRounds && !slices.Equal(marked.trodden, minutes); round++ {
			marked.trodden = minutes
			ignites, _ = marked.ignition(m)
			minutes, taken = r.walk(m, ignites, unreachedBurns)
		}
	}
	if r.countsSquares {
		for i, at := range taken {
			minutes[at] = i
		}
	}
	start := m.Start()
	startFails := r.startNoExit || r.startWaits && ignites[start] <= r.exitLead ||
		r.unreachedStartBurns && ignites[start] == fire.Never
	exits := slices.DeleteFunc(taken, func(at int) bool { return !r.isExit(m, at) || at == start && startFails })
	if r.onlyExit != nil {
		only := r.onlyExit(r, m)
		exits = slices.DeleteFunc(exits, func(at int) bool { return at != only })
	}
	if r.lastMinute != nil {
		last := r.lastMinute(m, ignites)
		exits = slices.DeleteFunc(exits, func(at int) bool { return minutes[at] > last })
	}
	if len(exits) == 0 || fireless && r.firelessIsFatal || r.checksStart && ignites[start] == 0 {
		return fire.Impossible.String()
	}
	exit := exits[0]
	if r.pick != nil {
		exit = r.pick(exits, minutes)
	}
	return strconv.Itoa(minutes[exit] + extra)
}

// inRing returns the maze with a ring of open ground around it.
func inRing(m fire.Maze) fire.Maze {
	ringed := fire.New(m.Rows+2, m.Cols+2, fire.Open)
	for r := range m.Rows {
		copy(ringed.Row(r + 1)[1:], m.Row(r))
	}
	return ringed
}
