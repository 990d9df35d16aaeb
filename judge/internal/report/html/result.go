package html

import (
	"strings"

	"firejudge/judge"
	"firejudge/judge/internal/report"
)

func (p *page) badge(v judge.Verdict) {
	p.add(`<span class="badge" data-verdict="{}">{}</span>`, v.String(), v.String())
}

// result writes all that is known of how a solution did.
func (p *page) result(r *judge.Result) {
	p.outcome(r)
	if r.Counterexample != nil {
		p.counterexample(r.Counterexample)
	}
	// The groups of a run that the judge spoilt would read as the program's failures.
	if r.Verdict.Earned() && len(p.record.Suite.Groups) > 0 {
		p.groups(r)
	}
}

func (p *page) outcome(r *judge.Result) {
	p.add(`<section><h2 class="outcome">`)
	p.badge(r.Verdict)
	p.add(` {}`, capitalised(r.Verdict.Meaning()))
	failure := r.Failure()
	if failure != nil && r.Verdict.Earned() {
		p.add(` <span class="faint">on case {}</span>`, failure.Name)
	}
	p.add(`</h2>`)
	if r.Verdict.Earned() && !r.Met() {
		p.add(`<p class="bad">✗ It was expected to get {}.</p>`, report.Expectation(r))
	}
	if r.NearLimit() {
		p.add(`<p>It passed, but came near the limit of time or memory.</p>`)
	}
	p.quote("Reason", r.Fault)
	if failure != nil && r.Verdict.Earned() {
		p.failure(r, failure)
	}
	if r.Diagnosis != nil {
		p.add(`<p class="callout"><strong>Likely cause</strong> {}</p>`, r.Diagnosis.Message)
	}
	for _, note := range r.Notes {
		p.paragraph("", note)
	}
	if r.Build != nil {
		p.quote("Compiler messages", r.Build.Messages)
	}
	p.add(`</section>`)
}

// paragraph writes prose that may have line breaks, after a title if there is one.
func (p *page) paragraph(title, text string) {
	p.add(`<p class="callout plain">`)
	p.addAny(`<strong>{}</strong> `, title)
	p.lines(text)
	p.add(`</p>`)
}

func (p *page) failure(r *judge.Result, c *judge.CaseResult) {
	p.addAny(`<p>{}</p>`, capitalised(c.Message))
	for _, refusal := range report.Refusals(r) {
		p.add(`<p>{}</p>`, refusal)
	}
	if r.Counterexample == nil {
		p.quote("Standard error", c.Stderr)
	}
}

func (p *page) groups(r *judge.Result) {
	p.add(`<section><h2>Groups of cases</h2><table class="groups"><thead><tr><th>Group</th><th>Verdict</th><th class="figure">Points</th></tr></thead><tbody>`)
	for _, g := range p.record.Suite.GroupResults(r) {
		p.add(`<tr><th scope="row">{}</th><td>`, g.Name)
		p.badge(g.Verdict)
		p.add(` {}`, g.Verdict.Meaning())
		if g.Failure != nil {
			p.add(` on {}`, g.Failure.Name)
			p.addAny(`<div class="faint">{}</div>`, g.Failure.Message)
		}
		earned := 0.0
		if g.Verdict == judge.Accepted {
			earned = g.Points
		}
		p.add(`</td><td class="figure">{} <span class="faint">/ {}</span></td></tr>`, number(earned), number(g.Points))
	}
	p.add(`</tbody></table></section>`)
}

// sources writes a solution's files, and what a dispute needs to know of their build.
func (p *page) sources(r *judge.Result) {
	if len(r.Sources) == 0 {
		return
	}
	p.add(`<section><h2>Source</h2>`)
	for _, s := range r.Sources {
		if len(r.Sources) == 1 && !p.forAuthor {
			p.add(`<details class="source" open>`)
		} else {
			p.add(`<details class="source">`)
		}
		p.add(`<summary>{} <span class="faint" title="SHA-256 {}">{}</span></summary><pre tabindex="0"><code>`, s.Name, s.SHA256, short(s.SHA256))
		p.lines(s.Text)
		p.add(`</code></pre></details>`)
	}
	if b := r.Build; b != nil && b.Compiler != "" {
		p.add(`<p class="faint small">{}`, b.Compiler)
		p.addAny(` · {}`, b.Standard)
		if !p.forAuthor { // a command names folders of the teacher's machine
			p.addAny(`<br><code>{}</code>`, strings.Join(b.Command, " "))
		}
		p.add(`</p>`)
	}
	p.add(`</section>`)
}

func short(hash string) string { return hash[:min(12, len(hash))] }
