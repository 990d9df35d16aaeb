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
	// stock is searched for the few mazes that put one model to the test.
	stock = sync.OnceValue(func() []fire.Maze { return probes("stock", 500) })
)

// evidence is what a program did with an input.
type evidence struct {
	mazes []fire.Maze
	Outcome
}

func (s *session) observe(mazes []fire.Maze) evidence { return evidence{mazes, s.run(mazes)} }

func (e evidence) passed() bool {
	found, _ := e.symptom(e.mazes)
	return found == none
}

// Identify names the mistake behind a shrunk failure, or returns nil. A false
// diagnosis is worse than none, so any one answer against a model rules it out.
func Identify(run Runner, failure Shrunk) (*Mistake, error) {
	s := &session{runner: run}
	known := s.observe(failure.Mazes)
	broad := s.observe(broadProbes())
	var found *Mistake
	switch {
	case known.passed() || failure.Erratic:
	case failure.Leaks:
		found = s.leak(broad)
	case broad.passed():
		found = s.misread(known, broad)
		if found == nil {
			found = s.capacity(known)
		}
	case known.Crash != "":
		found = s.crash(known)
	default:
		found = s.misread(known, broad)
		if found == nil {
			found = misprinted(known, broad)
		}
	}
	if s.err != nil {
		return nil, s.fault()
	}
	return found, nil
}

func misprinted(known, broad evidence) *Mistake {
	for _, m := range misprints {
		if broad.Crash == "" && !broad.Stopped && m.explains(answers(known.mazes), known.Answers) && m.explains(answers(broad.mazes), broad.Answers) {
			return &m.Mistake
		}
	}
	return nil
}

// A suspect is one form of one mistake.
type suspect struct {
	*Mistake
	form *misreading
}

func (e evidence) contradicts(s suspect) bool {
	return e.Crash != "" || !slices.EqualFunc(e.mazes, e.Answers, func(m fire.Maze, got string) bool { return s.form.answer(m) == got })
}

// turned returns a maze in its seven other orientations, which is how to test a
// mistake that random mazes seldom show.
func turned(m fire.Maze) (mazes []fire.Maze) {
	for range 4 {
		m = m.Transpose()
		mazes = append(mazes, m)
		m = m.Mirror()
		mazes = append(mazes, m)
	}
	return mazes[:7]
}

// misread finds the model that gives exactly the program's answers.
func (s *session) misread(known, broad evidence) *Mistake {
	const tooLargeToModel = 400
	if squares(known.mazes...) > tooLargeToModel {
		return nil
	}
	var suspects []suspect
	for i := range models() {
		m := &models()[i]
		for _, form := range m.forms {
			twin := form
			twin.fireStopsAtJ = true
			suspects = append(suspects, suspect{&m.Mistake, &form}, suspect{&m.Mistake, &twin})
		}
	}
	suspects = slices.DeleteFunc(slices.DeleteFunc(suspects, broad.contradicts), known.contradicts)
	if len(suspects) == 0 {
		return nil
	}
	// Now only mazes on which a suspect is wrong, or on which suspects disagree.
	var wrong, disputed []fire.Maze
	for _, m := range slices.Concat(turned(known.mazes[len(known.mazes)-1]), stock()) {
		predicted := suspects[0].form.answer(m)
		if len(disputed) < batchMazes/2 && slices.ContainsFunc(suspects[1:], func(other suspect) bool { return other.form.answer(m) != predicted }) {
			disputed = append(disputed, m)
		} else if predicted != fire.Solve(m).String() {
			wrong = append(wrong, m)
			if len(wrong) == batchMazes/2 {
				break
			}
		}
	}
	const fewestTests = 5
	pointed := slices.Concat(wrong, disputed)
	if len(pointed) < fewestTests {
		return nil
	}
	suspects = slices.DeleteFunc(suspects, s.observe(pointed).contradicts)
	if len(suspects) == 0 || slices.ContainsFunc(suspects, func(other suspect) bool { return other.ID != suspects[0].ID }) {
		return nil
	}
	return suspects[0].Mistake
}
