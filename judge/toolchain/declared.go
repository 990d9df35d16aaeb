package toolchain

import (
	"maps"
	"slices"
)

// declaredUnits returns the spares of a language whose declarations are read from their text.
func (l *linker) declaredUnits(s Source) []unit {
	var units []unit
	for _, f := range s.Spare {
		units = append(units, unit{Name: f.Name, defines: l.defines(f.File)})
	}
	return units
}

// offer records a file's declarations as the words by which another would use it.
func (l *linker) offer(f File, _ string, o *Outline) {
	o.declared = l.defines(f)
	o.offers = slices.Sorted(maps.Keys(o.declared))
}
