package fire

import (
	"bytes"
	"fmt"

	"firejudge/judge"
	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
)

// DiagnoseLimit gives advice from what the case holds, since such a failure has no small counterexample.
func (Problem) DiagnoseLimit(s explain.Subject, data judge.Data) (explain.Conclusion, error) {
	f := s.Failure
	if f.Result.Verdict == judge.OutputLimit {
		const message = "Far more is printed than one line a maze. " +
			"Look for debugging text, or a loop that prints and never ends."
		return explain.Conclusion{Diagnosis: &judge.Diagnosis{ID: "too-much-output", Message: message}}, nil
	}
	mazes, err := mazesOf(data)
	if err != nil {
		return explain.Conclusion{}, err
	}
	d := &judge.Diagnosis{ID: "too-slow", Message: adviceOnCost(f.Case.Purpose, mazes)}
	if f.Result.Verdict == judge.MemoryLimit {
		d.ID = "too-much-memory"
	}
	return explain.Conclusion{Diagnosis: d}, nil
}

func adviceOnCost(purpose string, mazes []fire.Maze) string {
	var squares, fires int
	var largest fire.Maze
	var longest fire.Answer
	for _, m := range mazes {
		squares += len(m.Squares)
		fires = max(fires, bytes.Count(m.Squares, []byte{fire.Fire}))
		longest = max(longest, fire.Solve(m))
		if len(m.Squares) > len(largest.Squares) {
			largest = m
		}
	}
	size := fmt.Sprintf("one maze of %d by %d", largest.Rows, largest.Cols)
	if len(mazes) > 1 {
		size = fmt.Sprintf("%d mazes of up to %d by %d", len(mazes), largest.Rows, largest.Cols)
	}
	const fewSquares = 100_000
	if squares < fewSquares {
		return "This case is small: " + size + ". Look for a loop that never ends, " +
			"squares that are visited again and again, or arrays far larger than the maze."
	}
	intro := "This case is " + size
	if purpose != "" {
		intro = fmt.Sprintf("This case stresses %s: %s", purpose, size)
	}
	const many = 1000
	switch {
	case len(mazes) >= 50 && 2*len(largest.Squares) < squares:
		return intro + ". The work for each should follow its own size, not the largest possible."
	case fires >= many:
		return intro + fmt.Sprintf(", with %d fires or more. "+
			"One search from all of them at once visits each square once, "+
			"if its queue is not shifted at each step as by pop(0), shift() or remove(0).",
			roughly(fires))
	case longest >= 5*many:
		return intro + fmt.Sprintf(", with a route of %d minutes or more. "+
			"No minute should cost a pass over the whole grid.",
			roughly(int(longest)))
	default:
		return intro + ". Each square should enter a queue once: mark it when it goes in, and in an array, not a map."
	}
}

// roughly keeps the first digit, since an exact figure could be a hidden case's answer.
func roughly(n int) int {
	if n < 10 {
		return n
	}
	return 10 * roughly(n/10)
}
