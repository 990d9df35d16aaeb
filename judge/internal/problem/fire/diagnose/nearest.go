package diagnose

import (
	"fmt"

	"firejudge/judge/fire"
)

// nearestRightMaze says which one square can be changed so that the program is right, or returns "".
func (s *session) nearestRightMaze(m fire.Maze) string {
	var mazes []fire.Maze
	var notes []string
	for _, square := range []byte{fire.Fire, fire.Wall} {
		for at := range m.Squares {
			if m.Squares[at] != square {
				continue
			}
			changed := m.Clone()
			changed.Squares[at] = fire.Open
			mazes = append(mazes, changed)
			const note = "It is right on the example if the %c in row %d, column %d (counting from 1) becomes a dot."
			notes = append(notes, fmt.Sprintf(note, square, at/m.Cols+1, at%m.Cols+1))
		}
	}
	if len(mazes) == 0 {
		return ""
	}
	each := s.observe(mazes).symptoms().Each
	starts := 3
	for i := range mazes {
		if starts == 0 || each != nil && each[i].Failed() {
			continue
		}
		starts--
		if !s.fails(mazes[i]) && s.err == nil {
			return notes[i]
		}
	}
	return ""
}
