package diagnose

import (
	"slices"
	"sync"

	"firejudge/judge/fire"
	"firejudge/judge/internal/problem/fire/gen"
)

// probes returns fresh mazes of every small kind. None is in any suite, since
// they are seeded by their purpose.
func probes(purpose string, each int) []fire.Maze {
	return interleave([][]fire.Maze{
		generate(purpose, "race", gen.Between(3, 7), gen.Between(3, 7), each),
		generate(purpose, "random", gen.Between(1, 6), gen.Between(1, 6), each),
		generate(purpose, "crowd", gen.Between(4, 9), gen.Between(4, 9), each),
		generate(purpose, "sealed", gen.Between(3, 7), gen.Between(3, 7), each),
		generate(purpose, "outskirts", gen.Between(4, 7), gen.Between(4, 7), each),
		generate(purpose, "labyrinth", gen.Between(5, 11), gen.Between(5, 11), each),
	})
}

// skillProbes returns fresh mazes that need each of the skills in turn.
func skillProbes(purpose string, skills []gen.Skill, each int) []fire.Maze {
	var kinds [][]fire.Maze
	for _, skill := range skills {
		spec := skill.Spec(each, 1)
		kinds = append(kinds, generate(purpose, spec.Family, spec.Rows, spec.Cols, each))
	}
	return interleave(kinds)
}

// interleave takes a maze of each kind in turn, so that a run cut short has met every kind.
func interleave(kinds [][]fire.Maze) (mazes []fire.Maze) {
	for i := range kinds[0] {
		for _, kind := range kinds {
			mazes = append(mazes, kind[i])
		}
	}
	return mazes
}

var (
	broadProbes = sync.OnceValue(func() []fire.Maze { return probes("broad", batchMazes/6) })
	everySkill  = sync.OnceValue(func() []fire.Maze {
		return skillProbes("skills", gen.Skills(), batchMazes/len(gen.Skills()))
	})
	morePlain = sync.OnceValue(func() []fire.Maze { return skillProbes("more", gen.Skills()[:1], batchMazes) })
	// probePool is searched for the few mazes that put one model to the test.
	probePool = sync.OnceValue(func() []fire.Maze {
		return slices.Concat(probes("stock", 400), skillProbes("stock", gen.Skills(), 50))
	})
)

// otherOrientations returns a maze in its seven other orientations, which is how to test a
// mistake that random mazes seldom show.
func otherOrientations(m fire.Maze) (mazes []fire.Maze) {
	for range 4 {
		m = m.Transpose()
		mazes = append(mazes, m)
		m = m.Mirror()
		mazes = append(mazes, m)
	}
	return mazes[:7]
}
