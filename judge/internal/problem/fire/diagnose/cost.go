package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"firejudge/judge"
	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
	"firejudge/judge/internal/problem/fire/gen"
)

// MeasureCost finds what the time or memory of a program that passed its limit follows. The
// failing mazes only decide whether a cost matters: no sentence holds anything of them.
func MeasureCost(s explain.Subject, failing []fire.Maze) (explain.Conclusion, error) {
	m := newMeter(s)
	d := m.onSimplestMaze(s)
	experiments := []func([]fire.Maze) *judge.Diagnosis{
		m.onTinyMazes, m.forEachMaze, m.inOpenRooms, m.forEachFireOrExit, m.forEachRow,
	}
	for _, experiment := range experiments {
		if d == nil {
			d = experiment(failing)
		}
	}
	if d == nil && explain.Fault(m.err) == nil {
		m.renew(s)
		d = m.withSize(failing)
	}
	if d == nil {
		d = m.diagnosis("", "It needs more {resource} than the limit allows, but finishes a tiny maze. "+
			"Runs on mazes of growing size did not show clearly what its {resource} follows.")
	}
	return explain.Conclusion{Diagnosis: d}, explain.Fault(m.err)
}

// diagnosis fills in the resource. The id is for a program that is too slow.
func (m *meter) diagnosis(id, message string) *judge.Diagnosis {
	if id == "" || m.resource != "time" {
		id = m.id
	}
	return &judge.Diagnosis{ID: id, Message: strings.ReplaceAll(message, "{resource}", m.resource)}
}

// onSimplestMaze measures start-up, and reports a program that does not get that far.
func (m *meter) onSimplestMaze(s explain.Subject) *judge.Diagnosis {
	simplest := tinyMazes(1)[0]
	r := m.measure(simplest)
	if r.stopped && r.verdict == judge.TimeLimit {
		m.run = s.NewTimedRunner(time.Second) // it may only be slow to start
		r = m.measure(simplest)
	}
	if r.stopped {
		return m.neverEnds(simplest, r)
	}
	m.startUp = r.amount
	m.clear = max(m.clear, 2*m.startUp)
	switch {
	case m.startUp >= m.limit/2:
		return m.diagnosis("", "One maze of 15 squares already takes over half of the {resource} allowed. "+
			"Look at what the program sets up whatever the maze's size.")
	case !r.finished:
		return m.diagnosis("", "It needs more {resource} than the limit allows. "+
			"It also gives no answer for one tiny maze, so mend that first: "+inOneLine(simplest)+".")
	}
	return nil
}

func inOneLine(m fire.Maze) string {
	return fmt.Sprintf("%d by %d, with the rows %s", m.Rows, m.Cols, strings.ReplaceAll(m.String(), "/", " / "))
}

func (m *meter) neverEnds(maze fire.Maze, r usage) *judge.Diagnosis {
	what := "It was still running when it was stopped"
	switch r.verdict {
	case judge.MemoryLimit:
		what = "It runs out of memory"
	case judge.OutputLimit:
		what = "It prints until it is stopped"
	}
	return m.diagnosis("", what+", even on this tiny maze: "+inOneLine(maze)+". "+
		"So few squares need only a few steps. Run it on that maze, and see where it does not get any further.")
}

// onTinyMazes looks for the smallest maze on which the program does not end.
func (m *meter) onTinyMazes([]fire.Maze) *judge.Diagnosis {
	spec := gen.Spec{Name: "endless", Family: "random", Rows: gen.Between(1, 4), Cols: gen.Between(1, 4), Count: 12}
	mazes, _ := gen.Generate(spec) // the family has mazes of every size
	shutIn := withScene(fire.New(sceneRows, sceneCols, fire.Wall), []string{"#####", "#J..#", "#####"}, 0)
	shutInWithFire := shutIn.Clone()
	shutInWithFire.Set(0, 0, fire.Fire)
	mazes = append(mazes, shutIn, shutInWithFire, tinyMazes(2)[1], roomMaze(8), burningRoomMaze(8))
	slices.SortStableFunc(mazes, func(a, b fire.Maze) int { return cmp.Compare(len(a.Squares), len(b.Squares)) })
	if m.startUp > m.limit/10 || !m.measure(mazes...).stopped {
		return nil
	}
	for _, maze := range mazes {
		if r := m.measure(maze); r.stopped {
			return m.neverEnds(maze, r)
		}
	}
	return nil
}

func (m *meter) forEachMaze(failing []fire.Maze) *judge.Diagnosis {
	count, r := m.grow(tinyMazes, 2, 4*len(failing))
	// A cost for each square or row would be the same in one maze that has them all.
	joined := tallMazes(min(fire.MaxSide, count*sceneRows))[:1]
	if !m.accountsFor(r, count, len(failing)) || !m.exceeds(r, tinyMazes(count), joined, 3) {
		return nil
	}
	return m.diagnosis("cost-for-each-maze", "Its {resource} follows the number of mazes, even when each has only "+
		"15 squares: every maze has a large fixed cost. What is made or cleared for a maze should follow "+
		"that maze's own size, not the largest possible.")
}

func (m *meter) forEachRow(failing []fire.Maze) *judge.Diagnosis {
	rows := 0
	for _, maze := range failing {
		rows += maze.Rows
	}
	const height = 250
	build := func(count int) []fire.Maze { return slices.Repeat(tallMazes(height)[:1], count) }
	count, r := m.grow(build, 1, rows/height)
	turned := slices.Repeat(wideMazes(height)[:1], count)
	if !m.accountsFor(r, count*height, rows) || !m.exceeds(r, build(count), turned, 5) {
		return nil
	}
	return m.diagnosis("cost-for-each-row", "A tall, narrow maze takes over five times the {resource} of the same "+
		"maze on its side: every row has a large fixed cost. The work for a row should follow its own length.")
}

// inOpenRooms finds work that multiplies with the number of routes to a square.
func (m *meter) inOpenRooms([]fire.Maze) *judge.Diagnosis {
	const area = 1024
	searches := []struct {
		who            string
		room, corridor fire.Maze
	}{
		{"the fire", burningRoomMaze(area), corridorMaze(2, area)},
		{"Joe", roomMaze(area), corridorMaze(area, 0)},
	}
	for _, search := range searches {
		r := m.measure(search.room)
		if !r.stopped {
			continue
		}
		const farLess = 10
		if other := m.measure(search.corridor); other.finished && farLess*other.amount < r.amount {
			return m.diagnosis("revisits-squares", "It had to be stopped with "+search.who+" in an open room of only "+
				"32 by 32, yet it is quick in a corridor of as many squares. So its work multiplies where many routes "+
				"lead to one square. Search breadth-first, and mark each square as it enters the queue.")
		}
	}
	return nil
}

func (m *meter) forEachFireOrExit([]fire.Maze) *judge.Diagnosis {
	const few, many, clearRatio = 2, 32, 2.5
	const smallest, largest = 40 * 40, largestBlock
	kinds := []struct {
		id, message string
		build       func(area, count int) fire.Maze
	}{
		{
			id: "search-for-each-fire",
			message: "In the same room, 32 fires take several times the {resource} of 2: it repeats its work for each " +
				"fire. Put all the fires in one queue at the start, and search once.",
			build: func(area, count int) fire.Maze { return hallMaze(area, count, 1) },
		},
		{
			id: "search-for-each-exit",
			message: "In the same room, 32 exits take several times the {resource} of 2: it repeats its work for each " +
				"exit. One search from Joe reaches the nearest exit first.",
			build: func(area, count int) fire.Maze { return hallMaze(area, 0, count) },
		},
	}
	for _, kind := range kinds {
		heavy := oneMaze(func(area int) fire.Maze { return kind.build(area, many) })
		area, r := m.grow(heavy, smallest, largest)
		if m.exceeds(r, heavy(area), []fire.Maze{kind.build(area, few)}, clearRatio) {
			return m.diagnosis(kind.id, kind.message)
		}
	}
	return nil
}

// growths are the ways of filling a maze in which each square should cost the same.
var growths = []struct {
	id, what, meaning string
	most              int
	build             func(int) []fire.Maze
}{
	{
		id: "cost-grows-with-route", what: "a corridor for Joe that is four times as long",
		meaning: "The cost of a minute must not grow with the size of the maze or with the route so far.",
		most:    longestPath, build: oneMaze(func(n int) fire.Maze { return corridorMaze(n, 0) }),
	},
	{
		id: "cost-grows-with-route", what: "a corridor for the fire that is four times as long",
		meaning: "The cost of a minute must not grow with the size of the maze or with what has burnt so far.",
		most:    longestPath, build: oneMaze(func(n int) fire.Maze { return tieMaze(min(n, longestPath/2)) }),
	},
	{
		id: "cost-grows-with-queue", what: "four times as many fires, packed so that they cannot spread",
		meaning: "They all wait at once, and the cost of adding or taking one must not grow with the number waiting.",
		most:    largestBlock, build: func(n int) []fire.Maze { return fireMazes(n)[:1] },
	},
	{
		id: "cost-grows-with-area", what: "an open room for Joe that has four times the squares",
		meaning: "Each square should be handled once, at a cost that does not grow with the room.",
		most:    largestBlock, build: oneMaze(roomMaze),
	},
	{
		id: "cost-grows-with-area", what: "a burning room that has four times the squares",
		meaning: "Each square should be handled once, at a cost that does not grow with the room.",
		most:    largestBlock, build: oneMaze(burningRoomMaze),
	},
}

// withSize tells a cost that grows faster than the squares from one that is just too high for each.
func (m *meter) withSize(failing []fire.Maze) *judge.Diagnosis {
	// Four times the squares should cost 4 times as much, and costs 16 times if each meets every other.
	const smallest, tooSteep, inStep = 128, 9, 6.5
	allInStep := true
	costly := false
	for _, g := range growths {
		size, r := m.grow(g.build, smallest, g.most)
		quarter := g.build(size / 4)
		light := m.measure(quarter...)
		if r.amount >= tooSteep*light.amount && m.exceeds(r, g.build(size), quarter, tooSteep) {
			return m.diagnosis(g.id, "Its {resource} grows much faster than the maze: over nine times as much with "+
				g.what+". "+g.meaning)
		}
		allInStep = allInStep && r.finished && (r.amount < m.clear || r.amount < inStep*light.amount)
		costly = costly || m.accountsFor(r, size, squares(failing...))
	}
	if !allInStep || !costly || m.err != nil {
		return nil
	}
	return m.diagnosis("cost-for-each-square", "In rooms, in corridors and with many fires, its {resource} grows in "+
		"step with the number of squares, as it should. But each square costs too much for a maze of 1,000,000. "+
		"Make what is done and stored for one square, from reading it to queueing it, cheaper.")
}
