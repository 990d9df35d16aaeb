package html

import (
	"slices"
	"strconv"

	"firejudge/judge"
	"firejudge/judge/internal/report"
	"firejudge/judge/internal/saved"
)

// summary writes the headline figures, and the counts of verdicts and standings.
func (p *page) summary(s *sheet, all facets) {
	p.add(`<section class="summary" aria-label="Summary"><dl class="figures">`)
	figure := func(name string, n int) { p.add(`<div><dt>{}</dt><dd>{}</dd></div>`, name, strconv.Itoa(n)) }
	if g := p.record.Grading; g != nil {
		var marks []float64
		for _, student := range g.Students {
			if student.Mark != nil {
				marks = append(marks, *student.Mark)
			}
		}
		figure("Students", len(g.Students))
		figure("Marked", len(marks))
		slices.Sort(marks)
		if len(marks) > 0 {
			median := (marks[(len(marks)-1)/2] + marks[len(marks)/2]) / 2
			p.add(`<div><dt>Median mark</dt><dd>{}<small> / {}</small></dd></div>`, number(median), saved.FormatMark(&g.MaxMark))
		}
	} else {
		tally := report.Count(p.record)
		figure("Solutions", len(s.Rows))
		figure("As expected", tally.Met)
		figure("Not as expected", tally.Unmet)
	}
	p.add(`</dl><div class="shares"><svg class="stack" aria-hidden="true">`)
	before := 0
	for _, f := range all.verdicts {
		p.add(`<rect data-verdict="{}" x="{}" width="{}" height="100%"/>`, f.label, share(before, len(s.Rows)), share(len(f.rows), len(s.Rows)))
		before += len(f.rows)
	}
	p.add(`</svg><div class="chips">`)
	for _, f := range all.verdicts {
		v := f.rows[0].result.Verdict
		p.add(`<button type="button" data-facet="{}" title="{}">`, f.key, v.Meaning())
		p.badge(v)
		p.add(` <b>{}</b></button>`, f.count())
	}
	p.add(`</div><div class="chips">`)
	for _, f := range all.flags {
		p.add(`<button type="button" data-facet="{}"><b>{}</b> {}</button>`, f.key, f.count(), f.label)
	}
	p.add(`</div></div></section>`)
}

func share(part, whole int) string { return percent(float64(part) / float64(max(whole, 1))) }

// listed is how many lines a panel has room for.
const listed = 6

func (p *page) mistakes(mistakes []*facet) {
	p.add(`<section class="mistakes"><h2>Commonest mistakes</h2>`)
	if len(mistakes) == 0 {
		p.add(`<p class="faint">None.</p>`)
	}
	for i, f := range mistakes {
		if i == listed {
			p.add(`<details><summary>{} more</summary>`, strconv.Itoa(len(mistakes)-listed))
		}
		advice := f.label
		if d := f.rows[0].result.Diagnosis; d != nil {
			advice += ": " + d.Message
		}
		p.add(`<button type="button" class="line" data-facet="{}" title="{}"><span>{}</span>`, f.key, advice, f.label)
		p.add(`<svg aria-hidden="true"><rect width="{}" height="100%" rx="2"/></svg><b>{}</b></button>`, share(len(f.rows), len(mistakes[0].rows)), f.count())
	}
	if len(mistakes) > listed {
		p.add(`</details>`)
	}
	p.add(`</section>`)
}

// times writes a histogram of each solution's slowest case, against its own language's limit.
func (p *page) times(times []*facet) {
	p.add(`<section class="times"><h2>Slowest case against the time limit</h2><div class="histogram">`)
	for _, b := range bands {
		at := slices.IndexFunc(times, func(f *facet) bool { return f.label == b.name() })
		if at < 0 {
			p.add(`<div data-tick="{}"></div>`, b.tick)
			continue
		}
		f := times[at]
		tallest := len(times[0].rows)
		accepted := 0
		for _, r := range f.rows {
			if r.result.Verdict == judge.Accepted {
				accepted++
			}
		}
		p.add(`<div data-tick="{}"><button type="button" data-facet="{}" aria-label="{}: {}, of which {} accepted">`, b.tick, f.key, f.label, f.count(), strconv.Itoa(accepted))
		top := share(tallest-len(f.rows), tallest)
		p.add(`<svg aria-hidden="true"><text x="50%" y="{}" dy="-5">{}</text><rect class="failed" y="{}" width="100%" height="{}"/>`, top, f.count(), top, share(len(f.rows), tallest))
		p.add(`<rect class="passed" y="{}" width="100%" height="{}"/></svg></button></div>`, share(tallest-accepted, tallest), share(accepted, tallest))
	}
	p.add(`</div><p class="key"><span><i class="passed"></i>accepted</span><span><i class="failed"></i>failed</span></p></section>`)
}

func (p *page) standings(s *sheet, order []int) {
	p.add(`<section class="standings"><h2>Standings <span class="faint">by score, then time</span></h2>`)
	if len(order) == 0 {
		p.add(`<p class="faint">Nothing was judged.</p>`)
	}
	for _, i := range order[:min(listed, len(order))] {
		r := s.Rows[i]
		p.add(`<button type="button" class="line" data-row="{}"><span class="faint">{}</span><span>{}</span><b>{}</b><span class="faint">`, strconv.Itoa(i), strconv.Itoa(r.Rank), r.Name, saved.FormatMark(r.Score))
		if r.PeakMS != nil {
			p.add(`{} ms`, strconv.FormatFloat(*r.PeakMS, 'f', 1, 64))
		}
		p.add(`</span></button>`)
	}
	if len(order) > listed {
		p.add(`<button type="button" class="more" id="all-standings">All {} in the grid</button>`, strconv.Itoa(len(order)))
	}
	p.add(`</section>`)
}
