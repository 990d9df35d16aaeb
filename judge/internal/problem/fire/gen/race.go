package gen

import (
	"slices"

	"firejudge/judge/fire"
)

const raceMinSide = 3

// raceBuilder makes mazes whose answer would change if every fire were one minute
// earlier, or if every fire were one minute later.
type raceBuilder struct {
	terrain builder
	aimed   Range // fires placed to tie with Joe at his best exit, or to just miss him
	stray   Range // fires placed anywhere
	// maxSide bounds the ground on which the race is run, since finding one takes
	// many searches. A larger maze has that ground in one corner.
	maxSide int
}

var (
	race      = raceBuilder{terrain: scatteredWalls, aimed: Range{1, 3}, stray: Range{0, 0}, maxSide: 24}
	smallRace = raceBuilder{terrain: scatteredWalls, aimed: Range{1, 3}, stray: Range{0, 0}, maxSide: 5}
	crowd     = raceBuilder{terrain: scatteredWalls, aimed: Range{2, 6}, stray: Range{1, 5}, maxSide: 24}
	outskirts = raceBuilder{terrain: openBorder, aimed: Range{1, 4}, stray: Range{0, 0}, maxSide: 24}
	labyrinth = raceBuilder{terrain: passages, aimed: Range{1, 3}, stray: Range{0, 1}, maxSide: 100}
)

func (k raceBuilder) build(rnd *rng, rows, cols int) fire.Maze {
	return turned(rnd, k.inCorner, rows, cols)
}

func (k raceBuilder) inCorner(rnd *rng, rows, cols int) fire.Maze {
	top := max(0, rows-k.maxSide)
	left := max(0, cols-k.maxSide)
	for {
		ground := k.terrain(rnd, rows-top, cols-left)
		// Sides of the ground that lie inside the maze are no way out.
		if top > 0 {
			fill(ground, 0, 0, 0, ground.Cols-1, fire.Wall)
		}
		if left > 0 {
			fill(ground, 0, 0, ground.Rows-1, 0, fire.Wall)
		}
		if !k.placeJoeAndFires(rnd, ground) {
			continue
		}
		m := fire.New(rows, cols, fire.Open)
		for r := range ground.Rows {
			copy(m.Row(top + r)[left:], ground.Row(r))
		}
		return m
	}
}

// placeJoeAndFires adds Joe and the fires, and reports whether the race came out close.
func (k raceBuilder) placeJoeAndFires(rnd *rng, m fire.Maze) bool {
	start := inside(rnd, m)
	m.Squares[start] = fire.Joe
	t := raceState{m, borderSquares(m), distances(m, start), slices.Repeat([]int32{fire.Never}, len(m.Squares))}
	for range rnd.within(k.stray) {
		t.ignite(rnd.below(len(m.Squares)))
	}
	for left := rnd.within(k.aimed); left > 0; left-- {
		exit, minute := t.bestExit(0)
		if minute == fire.Never {
			break
		}
		// Each fire but the last closes an exit, so that each of them matters.
		if left == 1 && !rnd.oneIn(3) {
			minute++
		}
		t.aim(rnd, exit, minute)
	}
	_, early := t.bestExit(-1)
	_, late := t.bestExit(1)
	return early != late
}

// raceState is a race being set up.
type raceState struct {
	maze      fire.Maze
	exits     []int
	joe, fire []int32 // the minute at which each can first reach a square
}

// bestExit returns where and when Joe reaches the border if the fires are late
// by delay. Only the exit needs checking: a fire that caught him on the way
// would follow his route and be at the exit no later than he.
func (t raceState) bestExit(delay int32) (exit int, minute int32) {
	minute = fire.Never
	for _, i := range t.exits {
		if t.joe[i] < minute && t.joe[i] < t.fire[i]+delay {
			exit, minute = i, t.joe[i]
		}
	}
	return exit, minute
}

// aim lights a fire that reaches the exit in the given minute, if there is room.
func (t raceState) aim(rnd *rng, exit int, minute int32) {
	steps := distances(t.maze, exit)
	var places []int
	for i, n := range steps {
		if n == minute && t.maze.Squares[i] == fire.Open {
			places = append(places, i)
		}
	}
	if len(places) == 0 {
		return
	}
	at := places[rnd.below(len(places))]
	t.ignite(at)
	// A second fire just behind the first shows whether one resets the other's time.
	for i := range t.maze.Neighbours(at) {
		if steps[i] > minute && rnd.oneIn(6) {
			t.ignite(i)
		}
	}
}

func (t raceState) ignite(at int) {
	if t.maze.Squares[at] != fire.Open {
		return
	}
	t.maze.Squares[at] = fire.Fire
	for i, n := range distances(t.maze, at) {
		t.fire[i] = min(t.fire[i], n)
	}
}
