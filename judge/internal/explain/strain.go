package explain

import (
	"bytes"
	"fmt"

	"firejudge/judge"
	"firejudge/judge/fire"
)

// strained explains a failure that has no small counterexample, from what the case holds.
func strained(f judge.Failure, mazes []fire.Maze) *judge.Diagnosis {
	switch v := f.Result.Verdict; {
	case v == judge.PresentationError:
		return nil // its message says it all
	case v == judge.OutputLimit:
		return &judge.Diagnosis{ID: "too-much-output", Message: "Far more is printed than one line a maze. Look for debugging text, or a loop that prints and never ends."}
	case f.Result.Idle:
		return &judge.Diagnosis{ID: "idle", Message: "The program waits instead of working. Remove any sleep or pause, and do not wait for a thread that never ends."}
	}
	d := &judge.Diagnosis{ID: "too-slow"}
	if f.Result.Verdict == judge.MemoryLimit {
		d.ID = "too-much-memory"
	}
	var squares, fires int
	var largest fire.Maze
	var longest fire.Answer
	for _, m := range mazes {
		squares = squares + len(m.Squares)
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
	const slight = 100_000
	if squares < slight {
		d.Message = "This case is small: " + size + ". Look for a loop that never ends, squares that are visited again and again, or arrays far larger than the maze."
		return d
	}
	d.Message = "This case is " + size
	if f.Case.Purpose != "" {
		d.Message = fmt.Sprintf("This case stresses %s: %s", f.Case.Purpose, size)
	}
	const many = 1000
	switch {
	case len(mazes) >= 50 && 2*len(largest.Squares) < squares:
		d.Message += ". The work for each should follow its own size, not the largest possible."
	case fires >= many:
		d.Message += fmt.Sprintf(", with %d fires or more. One search from all of them at once visits each square once, if its queue is not shifted at each step as by pop(0), shift() or remove(0).", roughly(fires))
	case longest >= 5*many:
		d.Message += fmt.Sprintf(", with a route of %d minutes or more. No minute should cost a pass over the whole grid.", roughly(int(longest)))
	default:
		d.Message += ". Each square should enter a queue once: mark it when it goes in, and in an array, not a map."
	}
	return d
}

// roughly keeps the first digit, since an exact figure could be a hidden case's answer.
func roughly(n int) int {
	if n < 10 {
		return n
	}
	return 10 * roughly(n/10)
}
