// Package gen makes mazes from a seed, in families that are each aimed at one
// way in which a solution can be wrong or slow.
//
// The same Spec gives the same mazes on every machine and Go release, so nothing
// here uses floats, map order or math/rand.
package gen

import (
	"fmt"
	"strings"

	"firejudge/judge/fire"
)

// maxSquares stops a mistyped count from exhausting the judge's own memory.
const maxSquares = 250_000_000

// Range is the sizes from Min to Max, both included.
type Range struct{ Min, Max int }

// Between returns a Range.
func Between(least, most int) Range { return Range{least, most} }

// Spec describes one generated case.
type Spec struct {
	Name, Family string
	Rows, Cols   Range
	Count        int // of mazes
	Seed         uint64
}

// Generate returns the mazes of one case. Their randomness comes from the seed
// and the name alone, so adding a case to a suite changes no other.
func Generate(s Spec) ([]fire.Maze, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	family, _ := lookup(s.Family)
	rnd := newRNG(s.Seed, s.Name)
	mazes := make([]fire.Maze, s.Count)
	for i := range mazes {
		if family.buildAt != nil {
			mazes[i] = family.buildAt(rnd, s, i)
		} else {
			mazes[i] = family.build(rnd, rnd.within(s.Rows), rnd.within(s.Cols))
		}
	}
	return mazes, nil
}

// Check says why Generate would refuse s, and what to write instead.
func (s Spec) Check() error {
	family, ok := lookup(s.Family)
	if !ok {
		var names []string
		for _, f := range families {
			names = append(names, f.Name)
		}
		return fmt.Errorf("unknown family %q; write one of %s", s.Family, strings.Join(names, ", "))
	}
	if err := s.Rows.check("rows", family); err != nil {
		return err
	}
	if err := s.Cols.check("cols", family); err != nil {
		return err
	}
	if most := maxSquares / (s.Rows.Max * s.Cols.Max); s.Count < 1 || s.Count > most {
		return fmt.Errorf("count %d is out of range for mazes of up to %d by %d; write 1 to %d",
			s.Count, s.Rows.Max, s.Cols.Max, most)
	}
	return nil
}

func (r Range) check(key string, f Family) error {
	switch {
	case min(r.Min, r.Max) < 1, max(r.Min, r.Max) > fire.MaxSide:
		return fmt.Errorf("%s %s is out of range; write sizes from %d to %d", key, r.text(), f.MinSide, fire.MaxSide)
	case r.Min > r.Max:
		return fmt.Errorf("%s %s runs backwards; write %d-%d", key, r.text(), r.Max, r.Min)
	case r.Min < f.MinSide:
		return fmt.Errorf("%s %s is too small for family %s; write sizes from %d to %d",
			key, r.text(), f.Name, f.MinSide, fire.MaxSide)
	}
	return nil
}

func (r Range) text() string {
	if r.Min == r.Max {
		return fmt.Sprint(r.Min)
	}
	return fmt.Sprintf("%d-%d", r.Min, r.Max)
}
