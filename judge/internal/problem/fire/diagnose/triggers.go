package diagnose

import (
	"bytes"
	"math"
	"slices"

	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
	"firejudge/judge/internal/problem/fire/gen"
)

// Some mistakes give answers that no model can predict, since they come from
// stale or stray memory. What can be predicted, and tested, is when they show.

var stateLeaks = Mistake{"state-leaks",
	"Something is left over from one maze to the next. " +
		"Clear every array, queue, list and counter before each maze, even after an early answer."}

// leak confirms that fresh mazes too go wrong together and right alone.
func (s *session) leak(broad evidence) *Mistake {
	if broad.passed() {
		broad = s.observe(slices.Concat(ofSize(40, 40, "flood", "meadow", "embers"), probePool()[:batchMazes]))
		if broad.passed() {
			return nil
		}
	}
	const tried = 4
	alone := broad.mazes[:tried]
	if each := broad.symptoms().Each; each != nil {
		alone = nil
		for i, found := range each {
			if found.Failed() && len(alone) < tried {
				alone = append(alone, broad.mazes[i])
			}
		}
	}
	if slices.ContainsFunc(alone, func(m fire.Maze) bool { return s.fails(m) }) {
		return nil
	}
	return &stateLeaks
}

var crashes = []struct {
	Mistake
	triggers func(fire.Maze) bool
}{
	{Mistake{"crashes-without-fire",
		"It crashes when a maze has no F. There may be no fire at all: " +
			"do not take the first of an empty list or queue."},
		func(m fire.Maze) bool { return bytes.IndexByte(m.Squares, fire.Fire) < 0 && !m.OnBorder(m.Start()) }},
	{Mistake{"crashes-when-trapped",
		"It crashes when Joe cannot escape. Stop when the queue is empty, and print IMPOSSIBLE."},
		func(m fire.Maze) bool { return fire.Solve(m) == fire.Impossible }},
	{Mistake{"crashes-unless-square",
		"It crashes when a maze has more rows than columns, or fewer. Look for R and C the wrong way round."},
		func(m fire.Maze) bool { return m.Rows != m.Cols }},
}

// crash finds a kind of maze that always crashes the program, when no other does.
func (s *session) crash(known evidence) *Mistake {
	for _, c := range crashes {
		var with, without []fire.Maze
		for _, m := range broadProbes() {
			if c.triggers(m) {
				with = append(with, m)
			} else if !m.OnBorder(m.Start()) {
				without = append(without, m)
			}
		}
		const tried = 5
		survives := func(m fire.Maze) bool { return s.observe([]fire.Maze{m}).Crash != known.Crash }
		if len(with) >= tried && !s.fails(without...) && !slices.ContainsFunc(with[:tried], survives) {
			return &c.Mistake
		}
	}
	return nil
}

// A load is one way in which a maze can be large.
type load int

const (
	longPath load = 1 << iota
	lateFire
	manyFires
	wideSearch
)

// loads lists the families that are large in each way.
var loads = []struct {
	load
	families []string
}{
	{longPath, []string{"staircase"}},
	{lateFire, []string{"late-tie", "late-lead"}},
	{manyFires, []string{"inferno", "embers"}},
	{wideSearch, []string{"meadow", "flood", "pursuit", "tree"}},
}

// capacities say which loads a mistake must fail under, and which it must pass.
var capacities = []struct {
	Mistake
	fails, passes load
	least         int // squares; a smaller failure is likelier some other mistake
}{
	{Mistake{"path-too-long",
		"It fails only once Joe's route is long. A route can take over 660,000 minutes: " +
			"check the value used for infinity, and the type that holds times."},
		longPath, wideSearch | manyFires, 0},
	{Mistake{"fire-too-late",
		"It fails only when the fire arrives very late. Fire times can pass 660,000: " +
			"check the value used for infinity, and the type that holds them."},
		lateFire, longPath | wideSearch | manyFires, 0},
	{Mistake{"too-many-fires",
		"It fails only when there are many fires. Nearly all of 1,000,000 squares can be F: " +
			"check the size of the list or queue that holds them."},
		manyFires, longPath | lateFire | wideSearch, 0},
	{Mistake{"search-too-large",
		"It fails only once a search takes in many squares. " +
			"A queue or stack may have to hold 1,000,000 for Joe and as many for the fire."},
		wideSearch, 0, 900},
}

var gridTooLarge = Mistake{"grid-too-large",
	"It fails on a long or wide maze even when nearly all of it is wall. " +
		"Arrays and line buffers must hold 1000 rows and 1000 columns, plus any border, " +
		"newline or terminator, and coordinates up to 1000 must be stored and compared by value."}

// capacity finds what is too small in a program that is right on small mazes.
func (s *session) capacity(known evidence) *Mistake {
	const tooSmallToOverflow = 100
	m := known.mazes[0]
	if len(known.mazes) > 1 || len(m.Squares) < tooSmallToOverflow {
		return nil
	}
	grown := func(side int) int { return min(fire.MaxSide, side*3/2) }
	if s.fails(walledIn(grown(m.Rows), grown(m.Cols))...) {
		return &gridTooLarge
	}
	side := grown(int(math.Sqrt(float64(len(m.Squares)))))
	var failed load
	for _, kind := range loads {
		if slices.ContainsFunc(kind.families, func(family string) bool {
			mazes := ofSize(side, side, family)
			for i := range mazes {
				mazes[i] = mazes[i].Transpose() // unlike any that shrinking has tried
			}
			found := s.observe(mazes).symptoms()
			return found.Failed() && found.Kind != explain.Stopped
		}) {
			failed |= kind.load
		}
	}
	for _, c := range capacities {
		if failed&c.fails != 0 && failed&c.passes == 0 && len(m.Squares) >= c.least {
			return &c.Mistake
		}
	}
	return nil
}

// walledIn returns mazes of solid wall with a small random maze in the last corner.
func walledIn(rows, cols int) []fire.Maze {
	const corner = 5
	height := gen.Between(min(rows, corner), min(rows, corner))
	width := gen.Between(min(cols, corner), min(cols, corner))
	mazes := generate("corner", "random", height, width, min(40, 1+batchSquares/(rows*cols)))
	for i, inner := range mazes {
		mazes[i] = fire.New(rows, cols, fire.Wall)
		for r := range inner.Rows {
			copy(mazes[i].Row(rows - inner.Rows + r)[cols-inner.Cols:], inner.Row(r))
		}
	}
	return mazes
}
