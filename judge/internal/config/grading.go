package config

import "gopkg.in/yaml.v3"

// Grading is how results become marks.
type Grading struct {
	LatePenalty     float64 // the part of a late student's mark that is lost
	Counterexamples bool    // students are shown theirs
	BestAttempt     bool    // the best of a student's attempts counts, and not the latest
	Overrides       []Override
}

// Override is what a teacher has decided about one student. Its Value is the
// student's id or name.
type Override struct {
	Located
	Mark *float64
	Late *bool
	File string // the program to judge, of several
	Note string
}

func (g *Grading) read(d *decoder, n *yaml.Node) {
	d.mapping(n, fields{
		"late_penalty":    func(n *yaml.Node) { g.LatePenalty = parsed(d, n, parsePercent(100)) },
		"counterexamples": func(n *yaml.Node) { g.Counterexamples = d.flag(n) },
		"attempt": func(n *yaml.Node) {
			g.BestAttempt = d.choice(n, "attempt", []string{"latest", "best"}) == "best"
		},
		"overrides": func(n *yaml.Node) {
			d.pairs(n, func(student, n *yaml.Node) { g.Overrides = append(g.Overrides, d.override(student, n)) })
		},
	})
}

func (d *decoder) override(student, n *yaml.Node) Override {
	o := Override{Located: Located{d.text(student), d.where(student)}}
	mark := func(n *yaml.Node) { o.Mark = new(parsed(d, n, parseNumber(0, 1e6))) }
	switch {
	case n == nil:
		d.fail(student, "this override is empty; write a mark, or keys such as {file: final.cpp}")
	case n.Kind == yaml.ScalarNode:
		mark(n)
	default:
		d.mapping(n, fields{
			"mark": mark,
			"late": func(n *yaml.Node) { o.Late = new(d.flag(n)) },
			"file": func(n *yaml.Node) { o.File = d.text(n) },
			"note": func(n *yaml.Node) { o.Note = d.text(n) },
		})
	}
	return o
}
