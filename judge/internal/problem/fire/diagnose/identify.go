package diagnose

import (
	"slices"
	"sync"

	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
	"firejudge/judge/internal/problem/fire/gen"
)

// probes returns fresh mazes of every small kind. None is in any suite, since
// they are seeded by their purpose.
func probes(purpose string, each int) []fire.Maze {
	kinds := [][]fire.Maze{
		generate(purpose, "race", gen.Between(3, 7), gen.Between(3, 7), each),
		generate(purpose, "random", gen.Between(1, 6), gen.Between(1, 6), each),
		generate(purpose, "crowd", gen.Between(4, 9), gen.Between(4, 9), each),
		generate(purpose, "sealed", gen.Between(3, 7), gen.Between(3, 7), each),
		generate(purpose, "outskirts", gen.Between(4, 7), gen.Between(4, 7), each),
		generate(purpose, "labyrinth", gen.Between(5, 11), gen.Between(5, 11), each),
	}
	var mazes []fire.Maze
	for i := range each {
		for _, kind := range kinds {
			mazes = append(mazes, kind[i])
		}
	}
	return mazes
}

var (
	broadProbes = sync.OnceValue(func() []fire.Maze { return probes("broad", batchMazes/6) })
	// probePool is searched for the few mazes that put one model to the test.
	probePool = sync.OnceValue(func() []fire.Maze { return probes("stock", 500) })
)

// Identify names the mistake behind a shrunk failure, or returns nil. A false
// diagnosis is worse than none, so any one answer against a model rules it out.
func Identify(run Runner, shrunk []fire.Maze, failure explain.Findings) (*Mistake, error) {
	s := &session{runner: run}
	known := s.observe(shrunk)
	broad := s.observe(broadProbes())
	var found *Mistake
	switch {
	case known.passed() || failure.Erratic:
	case failure.Leaks:
		found = s.leak(broad)
	case broad.passed():
		found = s.matchModel(known, broad)
		if found == nil {
			found = s.capacity(known)
		}
	case known.Crashed():
		found = s.crash(known)
	default:
		found = s.matchModel(known, broad)
		if found == nil {
			found = matchOutputMistake(known, broad)
		}
	}
	if s.err != nil {
		return nil, explain.Fault(s.err)
	}
	return found, nil
}

func matchOutputMistake(known, broad evidence) *Mistake {
	if broad.Crashed() || broad.Stopped {
		return nil
	}
	for _, m := range outputMistakes {
		if m.explains(answers(known.mazes), known.Answers) && m.explains(answers(broad.mazes), broad.Answers) {
			return &m.Mistake
		}
	}
	return nil
}

// A hypothesis is one form of one mistake.
type hypothesis struct {
	*Mistake
	form *faultySolver
}

func (e evidence) contradicts(h hypothesis) bool {
	predicted := func(m fire.Maze, got string) bool { return h.form.answer(m) == got }
	return e.Crashed() || !slices.EqualFunc(e.mazes, e.Answers, predicted)
}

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

// matchModel finds the model that gives exactly the program's answers.
func (s *session) matchModel(known, broad evidence) *Mistake {
	const tooLargeToModel = 400
	if squares(known.mazes...) > tooLargeToModel {
		return nil
	}
	var hypotheses []hypothesis
	for i := range models() {
		m := &models()[i]
		for _, form := range m.forms {
			variant := form
			variant.fireStopsAtJ = true
			hypotheses = append(hypotheses, hypothesis{&m.Mistake, &form}, hypothesis{&m.Mistake, &variant})
		}
	}
	hypotheses = slices.DeleteFunc(slices.DeleteFunc(hypotheses, broad.contradicts), known.contradicts)
	if len(hypotheses) == 0 {
		return nil
	}
	// Now only mazes on which a hypothesis is wrong, or on which hypotheses disagree.
	var wrong, disputed []fire.Maze
	for _, m := range slices.Concat(otherOrientations(known.mazes[len(known.mazes)-1]), probePool()) {
		predicted := hypotheses[0].form.answer(m)
		disagrees := func(other hypothesis) bool { return other.form.answer(m) != predicted }
		if len(disputed) < batchMazes/2 && slices.ContainsFunc(hypotheses[1:], disagrees) {
			disputed = append(disputed, m)
		} else if predicted != fire.Solve(m).String() {
			wrong = append(wrong, m)
			if len(wrong) == batchMazes/2 {
				break
			}
		}
	}
	const fewestTests = 5
	decisive := slices.Concat(wrong, disputed)
	if len(decisive) < fewestTests {
		return nil
	}
	hypotheses = slices.DeleteFunc(hypotheses, s.observe(decisive).contradicts)
	isAnotherMistake := func(other hypothesis) bool { return other.ID != hypotheses[0].ID }
	if len(hypotheses) == 0 || slices.ContainsFunc(hypotheses, isAnotherMistake) {
		return nil
	}
	return hypotheses[0].Mistake
}
