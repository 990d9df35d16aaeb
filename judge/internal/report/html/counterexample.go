package html

import (
	"strconv"

	"github.com/docker/go-units"

	"firejudge/judge"
	"firejudge/judge/fire"
	"firejudge/judge/internal/report"
)

func (p *page) counterexample(x *judge.Counterexample) {
	e := report.EvidenceOf(x)
	p.add(`<section><h2>Counterexample <span class="faint">an input on which it goes wrong</span></h2><div class="example">`)
	p.player(e)
	p.add(`<div class="evidence">`)
	p.answers(e)
	p.addAny(`<p>Then: {}.</p>`, x.Crash)
	p.input(x.Input)
	p.add(`</div></div>`)
	p.quote("Standard error", x.Stderr)
	p.add(`</section>`)
}

// player writes a button for each maze, and player.js builds the rest.
func (p *page) player(e report.Evidence) {
	if len(e.Mazes) == 0 {
		return
	}
	p.add(`<div class="player" hidden><div class="mazes" role="group" aria-label="Maze to play">`)
	for i := e.First; i < e.End; i++ {
		index := p.pack(append([]byte("maze "), fire.Input(e.Mazes[i:i+1])...), func() []byte { return story(e.Mazes[i]) })
		p.add(`<button type="button" data-maze="{}">Maze {}</button>`, strconv.Itoa(index), strconv.Itoa(i+1))
	}
	p.add(`</div></div>`)
}

func (p *page) answers(e report.Evidence) {
	const mostLines, widest = 8, 60
	total := max(len(e.Expected), len(e.Actual))
	end := min(e.First+mostLines, total)
	p.add(`<table class="answers"><thead><tr><th>Line</th><th>Expected</th><th>Printed</th></tr></thead><tbody>`)
	for i := e.First; i < end; i++ {
		expected := "(nothing)"
		actual := "(nothing)"
		if i < len(e.Expected) {
			expected = e.Expected[i]
		}
		if i < len(e.Actual) {
			actual = e.Actual[i]
		}
		p.add(`<tr><td>{}</td><td>{}</td>`, strconv.Itoa(i+1), judge.Clip(expected, widest))
		if actual == expected {
			p.add(`<td class="good">✓ {}</td></tr>`, judge.Clip(actual, widest))
		} else {
			p.add(`<td class="bad">✗ {}</td></tr>`, judge.Clip(actual, widest))
		}
	}
	p.add(`</tbody></table>`)
	if end-e.First < total {
		p.add(`<p class="faint">Lines {} to {} of {}.</p>`, strconv.Itoa(e.First+1), strconv.Itoa(end), strconv.Itoa(total))
	}
}

func (p *page) input(text string) {
	const longest = 4 << 10
	long := len(text) > longest
	p.add(`<div class="input"><h3>Input to paste</h3>`)
	if long {
		// Folded, since a browser takes seconds to lay out a million squares.
		p.add(`<details><summary>Show all {}</summary>`, units.HumanSizeWithPrecision(float64(len(text)), 3))
	} else {
		p.add(`<details open><summary hidden>Input</summary>`)
	}
	if long && !p.forAuthor {
		p.add(`<pre tabindex="0"><code data-packed="{}">`, strconv.Itoa(p.pack([]byte("text "+text), func() []byte { return []byte(text) })))
	} else {
		p.add(`<pre tabindex="0"><code>`)
		p.lines(text)
		p.add("\n")
	}
	p.add(`</code></pre></details></div>`)
}
