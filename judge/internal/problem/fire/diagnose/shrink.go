package diagnose

import (
	"iter"
	"slices"

	"firejudge/judge/fire"
)

// Shrunk is a small input on which a program fails.
type Shrunk struct {
	Mazes      []fire.Maze // none if the failure would not repeat
	Leaks      bool        // each maze is answered rightly alone
	Erratic    bool        // one input gave different results
	Unfinished bool        // time ran out; there may be a smaller one
}

type shrinker struct {
	session
	symptom symptom
	best    []fire.Maze
	erratic bool
}

// Shrink looks for the smallest input on which the program fails as it does on these mazes.
func Shrink(run Runner, mazes []fire.Maze) (Shrunk, error) {
	s := &shrinker{session: session{runner: run}}
	const tries = 4
	for try := 0; try < tries && s.symptom == none; try++ {
		var last int
		s.symptom, last = s.run(mazes).symptom(mazes)
		s.best = mazes[:last+1]
		s.erratic = try > 0
	}
	if s.symptom == none || s.symptom == stopped {
		return Shrunk{Erratic: s.erratic && s.err == nil}, s.fault()
	}
	// Where a program reads ahead, the mazes after the wrong answer matter too.
	if len(s.best) < len(mazes) && !s.failsAlike(s.best) {
		s.best = mazes
	}
	s.best = s.isolate(s.best)
	leaks := s.leaks()
	s.replace()
	s.whittle()
	if s.err == nil {
		leaks = s.leaks()
	}
	return Shrunk{s.best, leaks, s.erratic, s.err != nil}, s.fault()
}

func (s *shrinker) failsAlike(mazes []fire.Maze) bool {
	found, _ := s.run(mazes).symptom(mazes)
	return found == s.symptom
}

func (s *shrinker) leaks() bool {
	return len(s.best) > 1 && s.symptom != malformed && !s.fails(s.best[len(s.best)-1]) && !s.fails(s.best[:len(s.best)-1]...) && s.err == nil
}

// isolate drops the mazes that a failing input can do without.
func (s *shrinker) isolate(mazes []fire.Maze) []fire.Maze {
	for keep := 1; keep <= 2 && keep < len(mazes); keep++ {
		if tail := mazes[len(mazes)-keep:]; s.failsAlike(tail) {
			return tail
		}
	}
	// Where hundreds are all needed, proving that of each would take too long.
	const mostPieces = 16
	for size := (len(mazes) + 1) / 2; size*mostPieces >= len(mazes) && size > 0; size /= 2 {
		for end := len(mazes); end > 0 && len(mazes) > 1; end -= size {
			if rest := slices.Concat(mazes[:max(0, end-size)], mazes[end:]); len(rest) > 0 && s.failsAlike(rest) {
				mazes = rest
			}
		}
	}
	return mazes
}

// A batch is no larger than a case, so that it fits within the limits.
const batchMazes, batchSquares = 150, 1 << 20

// firstFailing returns the first of some mazes that fails alone, or -1. Trying
// many to a process is what makes shrinking quick where a runtime starts slowly.
func (s *shrinker) firstFailing(mazes []fire.Maze) int {
	if len(mazes) == 0 || len(mazes) == 1 && !s.failsAlike(mazes) {
		return -1
	} else if len(mazes) == 1 {
		return 0
	}
	if len(mazes) <= batchMazes && squares(mazes...) <= batchSquares {
		o := s.run(mazes)
		if each := o.symptoms(mazes); each != nil && o.Crash == "" {
			for i, found := range each {
				if found == s.symptom && s.failsAlike(mazes[i:i+1]) {
					return i
				}
			}
			return -1
		}
	}
	half := len(mazes) / 2
	if i := s.firstFailing(mazes[:half]); i >= 0 {
		return i
	} else if i = s.firstFailing(mazes[half:]); i >= 0 {
		return half + i
	}
	return -1
}

// whittle cuts and simplifies each maze for as long as the failure stays.
func (s *shrinker) whittle() {
	const mostMazes = 4
	for progress := len(s.best) <= mostMazes; progress && s.err == nil; {
		progress = false
		for i := range s.best {
			for _, pass := range passes {
				for s.improve(i, pass(s.best[i])) {
					progress = true
				}
			}
		}
	}
}

// improve puts the first candidate that keeps the failure in the place of maze i.
func (s *shrinker) improve(i int, candidates iter.Seq[fire.Maze]) bool {
	var batch []fire.Maze
	size := 0
	flush := func() bool {
		found := s.firstFailing(batch)
		if found >= 0 {
			s.best = batch[found : found+1]
		}
		batch, size = nil, 0
		return found >= 0
	}
	for m := range candidates {
		if s.err != nil {
			return false
		}
		if len(s.best) > 1 { // in a batch, the others would leak into it
			with := slices.Clone(s.best)
			with[i] = m
			if s.failsAlike(with) {
				s.best = with
				return true
			}
			continue
		}
		const eager = 50_000 // squares; beyond this a run costs more than starting it
		batch = append(batch, m)
		size = size + len(m.Squares)
		if (size > eager || len(batch) == batchMazes) && flush() {
			return true
		}
	}
	return flush()
}
