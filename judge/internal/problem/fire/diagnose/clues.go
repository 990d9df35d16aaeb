package diagnose

import (
	"bytes"
	"fmt"
	"slices"

	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
)

// clues say what can be measured of wrong replies that no model explains.
func (s *survey) clues(wrong []reply) string {
	return sentences(direction(wrong), s.withoutFire(wrong))
}

// direction says which way the answers err, unless some are no answers at all.
func direction(wrong []reply) string {
	const (
		tooEarly = "lets Joe out too early, or when he cannot escape"
		tooLate  = "lets Joe out too late, or says IMPOSSIBLE when he can escape"
	)
	early := 0
	for _, r := range wrong {
		symptom := symptomOf(r.answer, fire.Solve(r.maze))
		if symptom.Kind != explain.Wrong {
			return ""
		}
		if symptom.Class == optimistic {
			early++
		}
	}
	switch {
	case len(wrong) == 0:
		return ""
	case early == len(wrong):
		return "Where it is wrong, it " + tooEarly + "."
	case early == 0:
		return "Where it is wrong, it " + tooLate + "."
	}
	return fmt.Sprintf("On %d it %s; on %d it %s.", early, tooEarly, len(wrong)-early, tooLate)
}

// withoutFire runs the same mazes with walls for fires, which leaves Joe the same ways out.
func (s *survey) withoutFire(wrong []reply) string {
	var mazes []fire.Maze
	for _, r := range wrong[:min(len(wrong), batchMazes)] {
		if slices.Contains(r.maze.Squares, fire.Fire) {
			m := r.maze
			m.Squares = bytes.ReplaceAll(m.Squares, []byte{fire.Fire}, []byte{fire.Wall})
			mazes = append(mazes, m)
		}
	}
	replies := s.ask(mazes)
	if len(replies) == 0 || slices.ContainsFunc(replies, func(r reply) bool { return r.crashed }) {
		return ""
	}
	stillWrong := len(slices.DeleteFunc(slices.Clone(replies), reply.isRight))
	if stillWrong > 0 {
		const note = "It is still wrong on %d of %d such mazes when every F becomes a wall, so a mistake shows " +
			"with no fire at all: look first at Joe's search and the exits."
		return fmt.Sprintf(note, stillWrong, len(replies))
	}
	if len(replies) < len(wrong) {
		return fmt.Sprintf("It is right on %d of those mazes when every F becomes a wall.", len(replies))
	}
	return "It is right on the same mazes when every F becomes a wall: " +
		"look first at how the fire spreads, and how it stops Joe."
}
