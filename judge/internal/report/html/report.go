package html

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"firejudge/judge/internal/saved"
	"firejudge/judge/sandbox"
)

// Report writes a whole record as one page, for whoever ran the judge.
func Report(w io.Writer, record *saved.Record) error {
	s := newSheet(record)
	order := s.rank()
	all := newFacets(s.Rows)
	problem := cmp.Or(record.Suite.Problem, "Results")
	kind := "Run report"
	rows := "Solutions"
	if s.Graded {
		kind = "Class report"
		rows = "Students"
	}
	p := begin(w, record, problem+" · "+kind, []string{"overview", "grid", "panel"}, []string{"columns", "grid", "panel", "report"})
	p.add(`<main class="report"><header><div><p class="eyebrow">firejudge · {}</p><h1>{}</h1></div>`, kind, problem)
	p.conditions(record.Limits.CPUMS)
	p.add(`</header>`)
	p.warnings()
	p.summary(s, all)
	p.classRemarks(s.Rows)
	if record.Baseline != nil {
		p.baseline(record.Baseline)
	}
	p.add(`<div class="panels">`)
	p.mistakes(all.mistakes)
	p.times(all.times)
	p.standings(s, order)
	p.add(`</div>`)
	p.grid(rows, all)
	if g := record.Grading; g != nil && len(g.Ignored) > 0 {
		p.add(`<section><details><summary>Files that belong to no student ({})</summary>`, strconv.Itoa(len(g.Ignored)))
		p.fileList(g.Ignored, false)
		p.add(`</details></section>`)
	}
	p.add(`</main>
<dialog id="panel" aria-labelledby="panel-title"><header><h1 id="panel-title"></h1>
<button type="button" id="previous" aria-label="Previous">↑</button><button type="button" id="next" aria-label="Next">↓</button>
<button type="button" id="close" aria-label="Close">✕</button></header><div id="panel-body" tabindex="-1" autofocus></div></dialog>
`)
	for i, r := range s.Rows {
		p.add(`<template id="row-{}">`, strconv.Itoa(i))
		p.detail(r)
		p.add("</template>\n")
	}
	addData(p, "sheet", s)
	return p.end()
}

func (p *page) warnings() {
	if p.record.Interrupted {
		p.add(`<p class="callout"><strong>Interrupted</strong> Judging was stopped, so these results are incomplete.</p>`)
	}
	if p.record.Shard != nil {
		p.add(`<p class="callout"><strong>Only {}</strong> <code>firejudge report</code> merges the shards' results.</p>`, p.record.Shard.String())
	}
	// A merged record names the level of each of its parts.
	if slices.Contains(strings.Fields(string(p.record.Isolation)), string(sandbox.Unconfined)) {
		p.add(`<p class="callout"><strong>No sandbox</strong> Programs ran unconfined, and could read or change anything that the judge could.</p>`)
	}
}

func (p *page) baseline(b *saved.Baseline) {
	p.add(`<section><h2>Since the baseline</h2><ul class="changes">`)
	if len(b.Changes) == 0 {
		p.add(`<li class="faint">Nothing changed.</li>`)
	}
	for _, c := range b.Changes {
		if c.Fails {
			p.add(`<li class="bad">✗ {}: {}</li>`, c.Name, c.Message)
		} else {
			p.add(`<li>{}: {}</li>`, c.Name, c.Message)
		}
	}
	for _, note := range b.Notes {
		p.add(`<li class="faint">{}</li>`, note)
	}
	p.add(`</ul></section>`)
}

// grid writes the controls and the empty frame that grid.js fills.
func (p *page) grid(title string, all facets) {
	p.add(`<section id="results"><div class="tools"><h2>{} <span id="shown" class="faint" role="status"></span></h2>`, title)
	p.add(`<input id="search" type="search" placeholder="Search" aria-label="Search names, languages and remarks" autocomplete="off">`)
	p.filter(all)
	p.add(`</div><noscript><p class="callout">The grid and the details need JavaScript.</p></noscript>
<div id="grid" role="grid" tabindex="0" aria-label="{} by cases" aria-describedby="pointed"></div>
<p id="pointed" class="faint small">Choose a row for its details, or a heading to sort by it. Arrow keys and Enter work too.</p><p id="legend" class="key"></p></section>`, title)
}

// detail writes what the panel shows of one row.
func (p *page) detail(r *row) {
	if s := r.student; s != nil {
		p.mark(s)
		p.remarks(s)
		if s.Standing != saved.Graded {
			p.standing(s)
		}
	}
	if r.result != nil {
		p.result(r.result)
		p.sources(r.result)
	}
	if r.student != nil {
		p.files(r.student)
	}
}
