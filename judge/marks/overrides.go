package marks

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"firejudge/judge/config"
)

// named returns a test of whether an override is for someone with one of some names.
// It may name a student as a folder can: "Ann Lee" for the gradebook's "Lee, Ann".
func (r Register) named(o config.Override) func(names ...string) bool {
	id := o.Value
	// A number that is no row's id may be a group's, so it is not tried as a SIS id.
	if strings.Trim(id, "0123456789") != "" && r.team(id) == nil {
		row, _ := r.identify(id, id)
		id = row.ID
	}
	return func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return name == id || strings.EqualFold(name, o.Value) })
	}
}

// Choice returns the file that the teacher picked as a submission's program, if
// any, and a key under which to pick one. A group's may be picked for any member.
func (r Register) Choice(id, name string) (file, key string) {
	key = r.key(id, name)
	row, _ := r.identify(id, name)
	names := []string{key, name, row.ID, row.Name}
	for _, member := range r.team(name) {
		names = append(names, member.ID, member.Name)
	}
	for _, o := range r.Policy.Overrides {
		if o.File != "" && r.named(o)(names...) {
			return o.File, key
		}
	}
	return "", key
}

// CheckOverrides refuses marks above the maximum, which is as Award takes it.
func (r Register) CheckOverrides(points float64) error {
	var problems []error
	for _, o := range r.Policy.Overrides {
		if most := r.maximum(points); o.Mark != nil && round(*o.Mark) > round(most) {
			problems = append(problems, fmt.Errorf("%s: the mark %g is above the maximum; write %g or less", o.Where, *o.Mark, round(most)))
		}
	}
	return errors.Join(problems...)
}

// sharesWork reports whether two students have one submission, as only the members of a team do.
func (e *Entrant) sharesWork(other *Entrant) bool {
	return e.aliases != nil && slices.Equal(e.aliases, other.aliases)
}

func (r Register) attachOverrides(roll []*Entrant) error {
	var problems []error
	for _, o := range r.Policy.Overrides {
		named := r.named(o)
		var matched []*Entrant
		for _, e := range roll {
			if named(e.ID, e.Name) || named(e.aliases...) {
				matched = append(matched, e)
			}
		}
		if len(matched) == 0 {
			problems = append(problems, fmt.Errorf("%s: no student has the id or name %q; write it as the gradebook or the download does", o.Where, o.Value))
			continue
		}
		apart := slices.IndexFunc(matched, func(e *Entrant) bool { return e != matched[0] && !e.sharesWork(matched[0]) })
		taken := slices.IndexFunc(matched, func(e *Entrant) bool { return e.override.Where != "" })
		rival := slices.IndexFunc(roll, func(e *Entrant) bool {
			return o.File != "" && e.override.File != "" && e.override.File != o.File && e.sharesWork(matched[0])
		})
		switch {
		case apart >= 0:
			problems = append(problems, fmt.Errorf("%s: %q is both %s and %s; use an id", o.Where, o.Value, matched[0].ID, matched[apart].ID))
		case taken >= 0:
			problems = append(problems, fmt.Errorf("%s: this student has another override, at %s; join the two", o.Where, matched[taken].override.Where))
		case rival >= 0:
			other := roll[rival].override
			problems = append(problems, fmt.Errorf("%s: another member of this group has the file %q, at %s; pick one for all", o.Where, other.File, other.Where))
		default:
			for _, e := range matched {
				e.override = o
			}
		}
	}
	return errors.Join(problems...)
}
