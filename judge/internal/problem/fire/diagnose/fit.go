package diagnose

import (
	"cmp"
	"slices"
	"sync"

	"firejudge/judge/fire"
	"firejudge/judge/internal/problem/fire/gen"
)

// A part is one form of one mistake.
type part struct {
	*Mistake
	form *faultySolver
}

var allParts = sync.OnceValue(func() (parts []part) {
	for _, m := range slices.Concat(models(), furtherModels()) {
		for i := range m.forms {
			parts = append(parts, part{&m.Mistake, &m.forms[i]})
		}
	}
	return parts
})

// A hypothesis is some mistakes, and the solver that makes them all. The zero value is right.
type hypothesis struct {
	parts  []part
	solver faultySolver
}

func (h *hypothesis) has(id string) bool {
	return slices.ContainsFunc(h.parts, func(p part) bool { return p.ID == id })
}

func (h *hypothesis) with(p part) hypothesis {
	return hypothesis{append(slices.Clip(h.parts), p), h.solver.with(p.form)}
}

// without returns the solver that makes the other mistakes.
func (h *hypothesis) without(id string) faultySolver {
	rest := faultySolver{fireStopsAtJ: h.solver.fireStopsAtJ}
	for _, p := range h.parts {
		if p.ID != id {
			rest = rest.with(p.form)
		}
	}
	return rest
}

// predicts reports whether the hypothesis gives every reply. A reply that it misses
// is moved to the front, since it is likely to rule out the next hypothesis too.
func (h *hypothesis) predicts(replies []reply) bool {
	for i, r := range replies {
		if h.solver.answer(r.maze) != r.answer {
			copy(replies[1:], replies[:i])
			replies[0] = r
			return false
		}
	}
	return true
}

// fit returns the hypotheses with the fewest mistakes that give exactly these replies.
// It adds one mistake at a time to those that came nearest.
func fit(replies []reply, mostMistakes int) (exact []hypothesis) {
	sample := sampleOf(replies)
	nearest := []hypothesis{{}}
	for mistakes := 1; ; mistakes++ {
		var candidates []hypothesis
		for _, h := range nearest {
			for _, p := range allParts() {
				if !h.has(p.ID) {
					candidates = append(candidates, h.with(p))
				}
			}
		}
		for _, h := range candidates {
			for _, h.solver.fireStopsAtJ = range []bool{false, true} {
				if h.predicts(replies) {
					exact = append(exact, h)
				}
			}
		}
		if len(exact) > 0 || mistakes == mostMistakes {
			return exact
		}
		nearest = nearestTo(sample, candidates)
	}
}

// sampleOf returns a few wrong replies and fewer right ones, by which to rank hypotheses.
func sampleOf(replies []reply) []reply {
	wrong := slices.DeleteFunc(slices.Clone(replies), reply.isRight)
	right := slices.DeleteFunc(slices.Clone(replies), func(r reply) bool { return !r.isRight() })
	return slices.Concat(wrong[:min(len(wrong), 30)], right[:min(len(right), 12)])
}

// nearestTo returns the few candidates that miss fewest replies, and at most two with the same last mistake.
func nearestTo(sample []reply, candidates []hypothesis) (nearest []hypothesis) {
	const kept = 6
	type ranked struct {
		hypothesis
		misses int
	}
	var best []ranked
	bound := len(sample)
	for _, h := range candidates {
		misses := 0
		for i := 0; i < len(sample) && misses < bound; i++ {
			if h.solver.answer(sample[i].maze) != sample[i].answer {
				misses++
			}
		}
		if misses == bound {
			continue
		}
		best = append(best, ranked{h, misses})
		slices.SortStableFunc(best, func(a, b ranked) int { return cmp.Compare(a.misses, b.misses) })
		seen := map[string]int{}
		best = slices.DeleteFunc(best, func(r ranked) bool {
			last := r.parts[len(r.parts)-1].ID
			seen[last]++
			return seen[last] > 2
		})
		if len(best) >= kept {
			best = best[:kept]
			bound = best[kept-1].misses
		}
	}
	for _, r := range best {
		nearest = append(nearest, r.hypothesis)
	}
	return nearest
}

// decisiveMazes picks mazes on which each mistake of the first hypothesis changes its answer,
// and mazes on which the hypotheses that name other mistakes disagree with it.
func decisiveMazes(hypotheses []hypothesis, pool []fire.Maze) (mazes []fire.Maze) {
	first := &hypotheses[0]
	var others []faultySolver
	for _, p := range first.parts {
		others = append(others, first.without(p.ID))
	}
	const mostOthers = 8
	for _, h := range hypotheses {
		isRival := slices.ContainsFunc(h.parts, func(p part) bool { return !first.has(p.ID) })
		if isRival && len(others) < mostOthers {
			others = append(others, h.solver)
		}
	}
	each := batchMazes / max(2, len(others))
	found := make([][]fire.Maze, len(others))
	for _, m := range pool {
		predicted := sync.OnceValue(func() string { return first.solver.answer(m) })
		for i := range others {
			if len(found[i]) < each && others[i].answer(m) != predicted() {
				found[i] = append(found[i], m)
				break
			}
		}
	}
	for i := range each {
		for _, kind := range found {
			if i < len(kind) {
				mazes = append(mazes, kind[i])
			}
		}
	}
	return mazes
}

// confirmedMistakes fits the models, and tests the fit on fresh mazes. It returns the mistakes that every
// remaining hypothesis has, and one solver that does as the program does. A false diagnosis is worse
// than none, so any one answer against a hypothesis rules it out.
func (s *survey) confirmedMistakes(replies []reply, pool []fire.Maze, mostMistakes int) ([]Mistake, faultySolver) {
	replies = answered(replies)
	if !slices.ContainsFunc(replies, func(r reply) bool { return !r.isRight() }) {
		return nil, faultySolver{}
	}
	const rounds = 3
	for range rounds {
		hypotheses := fit(replies, mostMistakes)
		if len(hypotheses) == 0 {
			break
		}
		decisive := decisiveMazes(hypotheses, pool)
		fresh := answered(s.ask(decisive))
		hypotheses = slices.DeleteFunc(hypotheses, func(h hypothesis) bool { return !h.predicts(fresh) })
		if len(hypotheses) > 0 {
			return sharedMistakes(hypotheses, fresh), hypotheses[0].solver
		}
		replies = slices.Concat(fresh, replies)
		pool = slices.DeleteFunc(pool, func(m fire.Maze) bool {
			return slices.ContainsFunc(decisive, func(used fire.Maze) bool { return &used.Squares[0] == &m.Squares[0] })
		})
	}
	return nil, faultySolver{}
}

// mistakeInOneSkill names a mistake that gives every answer to one kind of maze, fresh ones included.
// It serves where something that has no model spoils the other kinds.
func (s *survey) mistakeInOneSkill(skills *skillReport) []Mistake {
	const (
		fewestWrong = 3
		poolSize    = 400
	)
	for _, t := range skills.failing() {
		if len(t.wrong) < fewestWrong {
			continue
		}
		pool := skillProbes("one skill", []gen.Skill{t.Skill}, poolSize)
		found, _ := s.confirmedMistakes(t.replies, pool, 1)
		if len(found) > 0 {
			found[0].Message += " That explains its answers to " + t.Words + ", but not all its other answers."
			return found
		}
	}
	return nil
}

func answered(replies []reply) []reply {
	return slices.DeleteFunc(slices.Clone(replies), func(r reply) bool { return r.crashed })
}

// sharedMistakes returns the mistakes of all the hypotheses that enough fresh replies have shown.
func sharedMistakes(hypotheses []hypothesis, fresh []reply) (shared []Mistake) {
	const fewestTests = 5
	for _, p := range hypotheses[0].parts {
		rest := hypotheses[0].without(p.ID)
		tests := 0
		for _, r := range fresh {
			if rest.answer(r.maze) != r.answer {
				tests++
			}
		}
		isDisputed := slices.ContainsFunc(hypotheses, func(h hypothesis) bool { return !h.has(p.ID) })
		if tests >= fewestTests && !isDisputed {
			shared = append(shared, *p.Mistake)
		}
	}
	return shared
}
