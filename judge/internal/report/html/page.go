// Package html renders a saved.Record as web pages, each one file that works offline.
//
// Go writes every sentence, once for both kinds of page, and the scripts in
// assets add what moves: the grid and the maze player. They never parse markup,
// and the pages' Content-Security-Policy would stop them if they tried.
//
// Every sandbox keeper is this binary, so the package does without html/template
// and does no work when the program starts.
package html

import (
	"bufio"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"firejudge/judge/internal/report"
	"firejudge/judge/internal/saved"
)

//go:embed assets/*.css assets/*.js
var assets embed.FS

// markup is HTML written in this package. Only a constant becomes one unasked,
// so text from a record cannot be passed for it by mistake.
type markup string

// page writes one document. It keeps its first error until end.
type page struct {
	out    *bufio.Writer
	record *saved.Record
	script string
	packed packer
	err    error

	forAuthor bool // the reader is a student, whose page must read without scripts
}

// begin writes a document's head, with the named assets after those that every page has.
func begin(w io.Writer, record *saved.Record, title string, styles, scripts []string) *page {
	p := &page{out: bufio.NewWriterSize(w, 64<<10), record: record}
	style := p.join(".css", append([]string{"base", "detail"}, styles...))
	p.script = p.join(".js", append([]string{"dom", "unpack", "maze", "player", "detail"}, scripts...))
	p.add(`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src '{}'; script-src '{}'; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,"><title>{}</title>
`, digest(style), digest(p.script), title)
	p.raw("<style>" + style + "</style></head><body>\n")
	return p
}

func (p *page) end() error {
	addData(p, "packed", p.packed.texts)
	p.raw(`<script type="module">` + p.script + "</script></body></html>\n")
	p.keep(p.out.Flush())
	return p.err
}

func (p *page) join(extension string, names []string) string {
	var all []byte
	for _, name := range names {
		text, err := assets.ReadFile("assets/" + name + extension)
		p.keep(err)
		all = append(all, text...)
	}
	// A browser hashes the text without the CRs that a checkout on Windows adds.
	return strings.ReplaceAll(string(all), "\r", "")
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

func (p *page) keep(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *page) raw(text string) {
	_, err := p.out.WriteString(text)
	p.keep(err)
}

// add writes markup with each {} replaced by a text, escaped.
func (p *page) add(m markup, texts ...string) {
	rest := string(m)
	for _, text := range texts {
		var before string
		before, rest, _ = strings.Cut(rest, "{}")
		p.raw(before)
		p.raw(html.EscapeString(report.Printable(text)))
	}
	p.raw(rest)
}

// addAny is add for one text, and writes nothing if that is empty.
func (p *page) addAny(m markup, text string) {
	if text != "" {
		p.add(m, text)
	}
}

// lines writes text of several lines, escaped.
func (p *page) lines(text string) {
	p.raw(html.EscapeString(strings.Join(report.PrintableLines(text), "\n")))
}

// quote writes a program's or a compiler's own text under a title, if there is any.
func (p *page) quote(title, text string) {
	if strings.TrimSpace(text) == "" {
		return
	}
	p.add(`<h3>{}</h3><pre tabindex="0" class="wrapped"><code>`, title)
	p.lines(text)
	p.add("</code></pre>")
}

// addData writes a value for the scripts. The encoder escapes "<", so no text can end the block.
func addData[T *sheet | [][]byte](p *page, id string, value T) {
	p.add(`<script type="application/json" id="{}">`, id)
	p.keep(json.NewEncoder(p.out).Encode(value))
	p.add("</script>\n")
}

// rounded keeps so many decimal places, and keeps a damaged figure finite.
func rounded(x float64, places int) float64 {
	const largest = 1e15
	scale := math.Pow10(places)
	return math.Round(max(-largest, min(x, largest))*scale) / scale
}

func number(x float64) string { return strconv.FormatFloat(rounded(x, 4), 'f', -1, 64) }

func percent(share float64) string { return number(rounded(100*share, 1)) + "%" }

func capitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
