package html

import (
	"cmp"
	"slices"
	"strconv"

	"firejudge/judge"
)

// facet is the rows that have something in common. Each count in the overview is
// one, and is also a filter for the grid.
type facet struct {
	key, label string
	rows       []*row
}

func (f *facet) count() string { return strconv.Itoa(len(f.rows)) }

// facets is every way of dividing a sheet's rows.
type facets struct{ verdicts, flags, mistakes, times, languages []*facet }

// band is a range of CPU times, as shares of the limit.
type band struct {
	upTo        float64
	tick, label string
}

// The bands widen because times span three orders of magnitude, and narrow again near the limit.
var bands = [...]band{
	{0.01, "1%", "under 1%"}, {0.02, "2%", "1 to 2%"}, {0.05, "5%", "2 to 5%"}, {0.1, "10%", "5 to 10%"},
	{0.2, "20%", "10 to 20%"}, {0.5, "50%", "20 to 50%"}, {0.8, "80%", "50 to 80%"}, {1, "limit", "80 to 100%"},
	{label: "over 100%"},
}

func (b band) name() string { return b.label + " of the time limit" }

func bandOf(r *row) band {
	over := len(bands) - 1
	// A program that only waits runs out of time having used no CPU.
	if !slices.Contains(r.Verdicts, int(judge.TimeLimit)) {
		for _, b := range bands[:over] {
			if *r.PeakMS <= b.upTo*r.LimitMS {
				return b
			}
		}
	}
	return bands[over]
}

// standingsOf returns a row's flags, after the one that sums up whether it needs a look.
func standingsOf(r *row) []string {
	switch {
	case r.student != nil && r.student.Unsettled():
		return append([]string{"for you to settle"}, r.Flags...)
	case r.result != nil && r.result.Verdict.Earned() && !r.Met:
		return append([]string{"not as expected"}, r.Flags...)
	}
	return r.Flags
}

func newFacets(rows []*row) facets {
	return facets{
		verdicts:  divide(rows, "v", func(r *row) []string { return []string{r.Verdict} }),
		flags:     divide(rows, "f", standingsOf),
		mistakes:  divide(rows, "m", func(r *row) []string { return []string{r.Remark} }),
		languages: divide(rows, "l", func(r *row) []string { return []string{r.Language} }),
		times: divide(rows, "t", func(r *row) []string {
			if r.PeakMS == nil {
				return nil
			}
			return []string{bandOf(r).name()}
		}),
	}
}

// divide returns a facet for each label that is not empty, the largest first, and
// gives each row the keys of its own.
func divide(rows []*row, prefix string, labels func(*row) []string) []*facet {
	var all []*facet
	known := map[string]*facet{}
	for _, r := range rows {
		for _, label := range labels(r) {
			if label == "" {
				continue
			}
			f := known[label]
			if f == nil {
				f = &facet{key: prefix + strconv.Itoa(len(all)), label: label}
				known[label] = f
				all = append(all, f)
			}
			f.rows = append(f.rows, r)
			r.Facets = append(r.Facets, f.key)
		}
	}
	slices.SortFunc(all, func(a, b *facet) int { return cmp.Or(len(b.rows)-len(a.rows), cmp.Compare(a.label, b.label)) })
	return all
}

// filter writes the list from which one facet is chosen.
func (p *page) filter(all facets) {
	p.add(`<select id="facet" aria-label="Show only"><option value="">Everything</option>`)
	group := func(title string, list []*facet) {
		if len(list) == 0 {
			return
		}
		p.add(`<optgroup label="{}">`, title)
		for _, f := range list {
			p.add(`<option value="{}">{} ({})</option>`, f.key, f.label, f.count())
		}
		p.add(`</optgroup>`)
	}
	group("Verdict", all.verdicts)
	group("Standing", all.flags)
	group("Mistake", all.mistakes)
	group("Language", all.languages)
	group("Slowest case", all.times)
	p.add(`</select>`)
}
