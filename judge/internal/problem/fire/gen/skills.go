package gen

import (
	"slices"

	"firejudge/judge/fire"
)

// Skill is one thing that a program must get right on small mazes.
type Skill struct {
	Name   string // as the default config names its group
	Words  string // for a student; completes "Wrong on 61% of ..."
	Family string // its mazes need this skill and the first, and no other
}

// Skills returns the skills that a single maze can show, the basic one first.
func Skills() []Skill {
	return []Skill{
		{Name: "base", Family: "plain", Words: "plain mazes"},
		{Name: "ties", Family: "ties", Words: "mazes where the fire ties with Joe or is one minute behind"},
		{Name: "fires", Family: "several-fires", Words: "mazes with several fires"},
		{Name: "no-fire", Family: "no-fire", Words: "mazes with no fire or a walled-in one"},
		{Name: "border", Family: "on-border", Words: "mazes where Joe starts on the border"},
		{Name: "shapes", Family: "shapes", Words: "wide or tall mazes with several exits"},
	}
}

// Spec describes count small mazes that show the skill.
func (s Skill) Spec(count int, seed uint64) Spec {
	side := Between(skillMinSide, 10)
	return Spec{Name: s.Name, Family: s.Family, Rows: side, Cols: side, Count: count, Seed: seed}
}

const skillMinSide = 5

// skillFamilies are the families that the groups of small mazes are made of.
var skillFamilies = slices.Concat(randomSkills, drawnFamilies(), longWays)

// randomSkills start from a plain maze: it is square, Joe is inside, its one fire reaches
// every square, it has one exit, and no tie decides it. Each of the others changes one of those.
var randomSkills = []Family{
	{Name: "plain", MinSide: skillMinSide, buildAt: squared(plain), Purpose: "one fire, one exit and no close race"},
	{Name: "ties", MinSide: skillMinSide, buildAt: squared(ties), Purpose: "one fire that ties with Joe, or nearly"},
	{Name: "several-fires", MinSide: skillMinSide, buildAt: squared(severalFires),
		Purpose: "several fires, of which at most one is in time"},
	{Name: "no-fire", MinSide: skillMinSide, buildAt: squared(noFire), Purpose: "no fire, or one that is walled in"},
	{Name: "on-border", MinSide: skillMinSide, buildAt: squared(onBorder), Purpose: "Joe starting at the exit"},
	{Name: "shapes", MinSide: skillMinSide, build: severalExits, Purpose: "mazes of any shape with several exits"},
}

// squared builds square mazes, where the ranges allow it, in any orientation.
func squared(build builder) func(*rng, Spec, int) fire.Maze {
	return func(rnd *rng, s Spec, _ int) fire.Maze {
		rows := rnd.within(s.Rows)
		return turned(rnd, build, rows, squareIfAllowed(rnd, rows, s.Cols))
	}
}

func squareIfAllowed(rnd *rng, rows int, cols Range) int {
	if cols.Min <= rows && rows <= cols.Max {
		return rows
	}
	return rnd.within(cols)
}

// A room is a maze being made, in which every open square is joined to the exit.
type room struct {
	fire.Maze
	exit   int
	toExit []int32
	route  int32 // Joe's steps to the exit
}

// newRoom returns scattered walls in a fence, with Joe inside and an exit in the first row.
func newRoom(rnd *rng, rows, cols int) room {
	for {
		m := fire.New(rows, cols, fire.Open)
		rnd.scatter(m.Squares, fire.Wall, rnd.between(5, 30))
		fence(m, 0)
		exit := rnd.between(1, cols-2)
		fill(m, 0, exit, 1, exit, fire.Open)
		r := room{Maze: m, exit: exit, toExit: distances(m, exit)}
		for i, steps := range r.toExit {
			if steps == fire.Never {
				m.Squares[i] = fire.Wall
			}
		}
		if r.place(rnd, fire.Joe, 2, fire.Never) && r.hasWayRoundJoe() {
			r.route = r.toExit[m.Start()]
			return r
		}
	}
}

// hasWayRoundJoe reports whether a fire that spreads only to a dot still reaches every square.
func (r room) hasWayRoundJoe() bool {
	blocked := r.Clone()
	blocked.Squares[r.Start()] = fire.Wall
	for i, steps := range distances(blocked, r.exit) {
		if steps == fire.Never && blocked.Squares[i] != fire.Wall {
			return false
		}
	}
	return true
}

// place puts something on an open square that is from least to most steps from the exit, if there is one.
func (r room) place(rnd *rng, what byte, least, most int32) bool {
	var places []int
	for i, steps := range r.toExit {
		if r.Squares[i] == fire.Open && least <= steps && steps <= most {
			places = append(places, i)
		}
	}
	if len(places) == 0 {
		return false
	}
	r.Squares[places[rnd.below(len(places))]] = what
	return true
}

// lightClear lights a fire that is at the exit before Joe, or at least two minutes after him.
func (r room) lightClear(rnd *rng, inTime bool) bool {
	if inTime {
		return r.place(rnd, fire.Fire, 1, r.route-1)
	}
	return r.place(rnd, fire.Fire, r.route+2, fire.Never)
}

// isClose reports whether the answer would change if every fire were a minute earlier or later.
func isClose(m fire.Maze) bool {
	never := slices.Repeat([]int32{fire.Never}, len(m.Squares))
	t := raceState{maze: m.Clone(), exits: borderSquares(m), joe: distances(m, m.Start()), fire: never}
	for i, square := range m.Squares {
		if square == fire.Fire {
			t.maze.Squares[i] = fire.Open
			t.ignite(i)
		}
	}
	_, early := t.bestExit(-1)
	_, late := t.bestExit(1)
	return early != late
}

func plain(rnd *rng, rows, cols int) fire.Maze { return withFires(rnd, rows, cols, 1) }

func severalFires(rnd *rng, rows, cols int) fire.Maze {
	return withFires(rnd, rows, cols, rnd.between(2, min(rows, cols, 8)-2))
}

func withFires(rnd *rng, rows, cols, fires int) fire.Maze {
	trapped := rnd.oneIn(2)
	for {
		r := newRoom(rnd, rows, cols)
		lit := 0
		for lit < fires && r.lightClear(rnd, trapped && lit == 0) {
			lit++
		}
		if lit == fires {
			return r.Maze
		}
	}
}

// ties often gives the fire a way along the border, so that it meets Joe at the exit and nowhere before.
func ties(rnd *rng, rows, cols int) fire.Maze {
	lead := int32(rnd.below(2))
	alongBorder := rnd.oneIn(2)
	for {
		r := newRoom(rnd, rows, cols)
		if alongBorder {
			fill(r.Maze, 0, 0, 0, r.exit, fire.Open)
			r.toExit = distances(r.Maze, r.exit)
		}
		if r.place(rnd, fire.Fire, r.route+lead, r.route+lead) && isClose(r.Maze) {
			return r.Maze
		}
	}
}

func noFire(rnd *rng, rows, cols int) fire.Maze {
	if rnd.oneIn(2) {
		return newRoom(rnd, rows, cols).Maze
	}
	for {
		r := newRoom(rnd, rows, cols)
		at := inside(rnd, r.Maze)
		for i := range r.Neighbours(at) {
			r.Squares[i] = fire.Wall
		}
		r.Squares[at] = fire.Fire
		if slices.Contains(r.Squares, fire.Joe) && fire.Solve(r.Maze) != fire.Impossible {
			return r.Maze
		}
	}
}

func onBorder(rnd *rng, rows, cols int) fire.Maze {
	r := newRoom(rnd, rows, cols)
	r.Squares[r.Start()] = fire.Open
	r.Squares[r.exit] = fire.Joe
	r.place(rnd, fire.Fire, 2, fire.Never) // there is room where Joe stood
	return r.Maze
}

func severalExits(rnd *rng, rows, cols int) fire.Maze {
	for {
		m := turned(rnd, plain, rows, cols)
		var doors []int
		for _, i := range borderSquares(m) {
			for beside := range m.Neighbours(i) {
				if m.Squares[i] == fire.Wall && !m.OnBorder(beside) && m.Squares[beside] != fire.Wall {
					doors = append(doors, i)
				}
			}
		}
		if len(doors) == 0 {
			continue
		}
		for range rnd.between(1, 4) {
			m.Squares[doors[rnd.below(len(doors))]] = fire.Open
		}
		if !isClose(m) {
			return m
		}
	}
}
