package gen

import (
	"testing"

	"firejudge/judge/fire"
)

func TestBlazePunishesSkippingAFireWithOneOpenSide(t *testing.T) {
	mazes := generate(t, "blaze", Range{4, 10}, Range{4, 10}, aimedMazes)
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
		if punished < aimedMazes/4 {
			t.Errorf("%d answers depend on a fire that is open on side %d alone", punished, side)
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

func TestTheFirstDetoursMisleadABestFirstSearch(t *testing.T) {
	for place, m := range generate(t, "detour", Range{15, 40}, Range{15, 40}, aimedMazes) {
		if !misleadsBestFirst(m, place) {
			t.Errorf("maze %d does not:\n%v", place, m)
		}
	}
}
