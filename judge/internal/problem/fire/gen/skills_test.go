package gen

import (
	"bytes"
	"slices"
	"testing"

	"firejudge/judge/fire"
)

// skillsNeeded returns the skills, beyond the basic one, that a maze calls for.
func skillsNeeded(m fire.Maze) (needed []string) {
	exits := 0
	for _, i := range borderSquares(m) {
		if m.Squares[i] != fire.Wall {
			exits++
		}
	}
	fires := bytes.Count(m.Squares, []byte{fire.Fire})
	for skill, needs := range map[string]bool{
		"ties":    isClose(m),
		"fires":   fires > 1,
		"no-fire": fires == 0 || distances(m, slices.Index(m.Squares, fire.Fire))[m.Start()] == fire.Never,
		"border":  m.OnBorder(m.Start()),
		"shapes":  m.Rows != m.Cols || exits > 1 && !isClose(m), // a tie at the exit itself takes two
	} {
		if needs {
			needed = append(needed, skill)
		}
	}
	return needed
}

func TestEachSkillsMazesNeedThatSkillAlone(t *testing.T) {
	for i, skill := range Skills() {
		mazes, err := Generate(skill.Spec(300, 1))
		if err != nil {
			t.Fatal(err)
		}
		var want []string
		if i > 0 {
			want = []string{skill.Name}
		}
		trapped := 0
		for _, m := range mazes {
			if got := skillsNeeded(m); !slices.Equal(got, want) {
				t.Fatalf("a maze for %s needs %v:\n%v", skill.Name, got, m)
			}
			if fire.Solve(m) == fire.Impossible {
				trapped++
			}
		}
		fireDecides := skill.Name != "no-fire" && skill.Name != "border"
		if fireDecides && (trapped < 30 || trapped > 270) {
			t.Errorf("%s: the fire stops Joe in %d of %d mazes", skill.Name, trapped, len(mazes))
		}
	}
}
