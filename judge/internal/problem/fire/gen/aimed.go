package gen

import (
	"slices"

	"firejudge/judge/fire"
)

// Only a few random mazes in a hundred show each shortcut, so a short case would miss it under
// some seeds. The first mazes of a case are therefore drawn again until they show one.
const (
	aimedMazes = 16
	mostDraws  = 1000
)

// aimed returns the builder's mazes. The first ones satisfy shows, if the case's largest
// sides are in the range: smaller mazes seldom can, and larger ones take too long.
func aimed(build builder, sides Range, shows func(m fire.Maze, place int) bool) func(*rng, Spec, int) fire.Maze {
	return func(rnd *rng, s Spec, place int) fire.Maze {
		canShow := sides.Min <= min(s.Rows.Max, s.Cols.Max) && max(s.Rows.Max, s.Cols.Max) <= sides.Max
		for draws := 1; ; draws++ {
			m := build(rnd, rnd.within(s.Rows), rnd.within(s.Cols))
			if place >= aimedMazes || !canShow || draws == mostDraws || shows(m, place) {
				return m
			}
		}
	}
}

var (
	aimedBlaze  = aimed(blaze, Range{8, 12}, hasHemmedFire)
	aimedDetour = aimed(detour, Range{24, 50}, misleadsBestFirst)
)

// hasHemmedFire reports whether the answer depends on a fire that has other fires on three sides.
// The places take the four sides in turn as the fourth.
func hasHemmedFire(m fire.Maze, place int) bool {
	for at, square := range m.Squares {
		if square != fire.Fire || m.OnBorder(at) {
			continue
		}
		others := slices.Delete(slices.Collect(m.Neighbours(at)), place%4, place%4+1)
		if slices.ContainsFunc(others, func(i int) bool { return m.Squares[i] != fire.Fire }) {
			continue
		}
		without := m.Clone()
		without.Squares[at] = fire.Wall
		if fire.Solve(without) != fire.Solve(m) {
			return true
		}
	}
	return false
}

// misleadsBestFirst reports whether a search that heads for the nearest border, and marks squares
// as it queues them, leaves a maze without fire late. The places take four ways to break ties in turn.
func misleadsBestFirst(m fire.Maze, place int) bool {
	minutes := slices.Repeat([]int{fire.Never}, len(m.Squares))
	estimate := func(at int) int {
		r := at / m.Cols
		c := at % m.Cols
		return minutes[at] + min(r, c, m.Rows-1-r, m.Cols-1-c)
	}
	overtakes := [...]func(newer, older int) bool{
		func(_, _ int) bool { return false },
		func(_, _ int) bool { return true },
		func(newer, older int) bool { return minutes[newer] > minutes[older] },
		func(newer, older int) bool { return newer < older },
	}[place%4]

	minutes[m.Start()] = 0
	for waiting := []int{m.Start()}; len(waiting) > 0; {
		best := 0
		for i, at := range waiting {
			gain := estimate(waiting[best]) - estimate(at)
			if gain > 0 || gain == 0 && overtakes(at, waiting[best]) {
				best = i
			}
		}
		at := waiting[best]
		if m.OnBorder(at) {
			return fire.Answer(minutes[at]+1) != fire.Solve(m)
		}
		waiting = slices.Delete(waiting, best, best+1)
		for to := range m.Neighbours(at) {
			if m.Squares[to] != fire.Wall && minutes[to] == fire.Never {
				minutes[to] = minutes[at] + 1
				waiting = append(waiting, to)
			}
		}
	}
	return false
}
