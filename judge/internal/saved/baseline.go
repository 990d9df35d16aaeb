package saved

import (
	"cmp"
	"slices"
)

// Baseline is the part of a Record that says what changed since a saved one.
type Baseline struct {
	Changes []Change `json:"changes"`
	Notes   []string `json:"notes,omitempty"` // what could not be compared, and why
}

// Change is one difference in one solution.
type Change struct {
	Name    string `json:"name"`
	Kind    string `json:"kind"` // verdict, time, memory, added or removed
	Message string `json:"message"`
	Fails   bool   `json:"fails,omitempty"` // a confirmed slow-down past the threshold
}

// Add lists a change that fails nothing.
func (b *Baseline) Add(name, kind, message string) {
	b.Changes = append(b.Changes, Change{Name: name, Kind: kind, Message: message})
}

// Regressions returns the changes that fail the run, by the solution's name.
func (b *Baseline) Regressions() map[string]Change {
	failing := map[string]Change{}
	if b != nil {
		for _, c := range b.Changes {
			if c.Fails {
				failing[c.Name] = c
			}
		}
	}
	return failing
}

// Sort puts changes and notes in an order that does not depend on how a run was split.
func (b *Baseline) Sort() *Baseline {
	slices.SortFunc(b.Changes, func(x, y Change) int {
		return cmp.Or(cmp.Compare(x.Name, y.Name), cmp.Compare(x.Kind, y.Kind))
	})
	slices.Sort(b.Notes)
	return &Baseline{slices.Compact(b.Changes), slices.Compact(b.Notes)}
}

func (b *Baseline) join(other *Baseline) *Baseline {
	if b == nil || other == nil {
		return cmp.Or(b, other)
	}
	return (&Baseline{append(slices.Clone(b.Changes), other.Changes...), slices.Concat(b.Notes, other.Notes)}).Sort()
}
