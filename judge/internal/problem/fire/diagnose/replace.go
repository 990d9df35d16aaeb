package diagnose

import (
	"slices"
	"sort"
	"sync"

	"firejudge/judge/fire"
	"firejudge/judge/internal/problem/fire/gen"
)

// tinySquares is the size that a mistake in the rules should shrink to.
const tinySquares = 20

// tiny is a stock of decisive mazes of at most tinySquares, smallest first.
var tiny = sync.OnceValue(func() []fire.Maze {
	var mazes []fire.Maze
	for _, size := range [][3]int{{3, 3, 20}, {3, 4, 15}, {4, 3, 15}, {3, 5, 10}, {5, 3, 10}, {4, 4, 20}, {4, 5, 25}, {5, 4, 25}} {
		for _, family := range []string{"random", "race", "crowd", "outskirts", "sealed"} {
			mazes = append(mazes, generate("tiny", family, gen.Between(size[0], size[0]), gen.Between(size[1], size[1]), size[2])...)
		}
	}
	return mazes
})

// structured are the families whose mazes grow with their size and keep their point.
var structured = []string{"staircase", "chase", "late-tie", "late-lead", "meadow", "flood", "pursuit", "tree", "embers", "inferno"}

// replace looks for the same failure in smaller mazes that are made afresh. A
// race or a long corridor does not survive having rows cut out of it.
func (s *shrinker) replace() {
	if len(s.best) > 1 {
		s.replaceSeveral()
		return
	}
	const cheapToWhittle = 400
	if squares(s.best...) <= cheapToWhittle {
		s.whittle()
	}
	if squares(s.best...) > tinySquares && s.improve(0, slices.Values(tiny())) {
		return
	}
	for below, side := 4, 6; 3*side*side < 2*squares(s.best...) && s.err == nil; below, side = side, side*7/4 {
		var mazes []fire.Maze
		var families []string
		for _, family := range structured {
			for _, m := range ofSize(side, side, family) {
				mazes = append(mazes, m)
				families = append(families, family)
			}
		}
		if i := s.firstFailing(mazes); i >= 0 {
			s.best = mazes[i : i+1]
			step := max(1, side/32) // a few per cent are left to whittling
			sort.Search((side-below)/step, func(n int) bool {
				return s.improve(0, slices.Values(ofSize(below+n*step, below+n*step, families[i])))
			})
			return
		}
	}
}

// replaceSeveral looks among tiny mazes for a failure that needs more than one.
func (s *shrinker) replaceSeveral() {
	for batch := range slices.Chunk(tiny(), batchMazes) {
		if squares(s.best...) <= 2*tinySquares {
			return
		}
		if found, last := s.run(batch).symptom(batch); found == s.symptom && s.failsAlike(batch[:last+1]) {
			if few := s.isolate(batch[:last+1]); squares(few...) < squares(s.best...) {
				s.best = few
			}
		}
	}
}
