package gen

import (
	"testing"

	"firejudge/judge/fire"
)

func TestBlazePunishesSkippingAFireWithOneOpenSide(t *testing.T) {
	mazes := generate(t, "blaze", Range{4, 10}, Range{4, 10}, 200)
	for side := range 4 {
		punished := 0
		for _, m := range mazes {
			skipping := m.Clone()
			for at, square := range m.Squares {
				burning, n := 0, 0
				for beside := range m.Neighbours(at) {
					n++
					if n-1 != side && m.Squares[beside] == fire.Fire {
						burning++
					}
				}
				if square == fire.Fire && n == 4 && burning == 3 {
					skipping.Squares[at] = fire.Wall
				}
			}
			if fire.Solve(skipping) != fire.Solve(m) {
				punished++
			}
		}
		if punished == 0 {
			t.Errorf("no answer depends on a fire that is open on side %d alone", side)
		}
	}
}

func TestDetourMostlyLeadsFarFromTheNearestBorder(t *testing.T) {
	far := 0
	for _, m := range generate(t, "detour", exactly(20), exactly(20), 100) {
		if answer := fire.Solve(m); answer != fire.Impossible && answer > 20 {
			far++
		}
	}
	if far < 60 {
		t.Errorf("only %d of 100 routes are longer than the maze is wide", far)
	}
}
