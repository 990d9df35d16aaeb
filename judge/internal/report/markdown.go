package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"firejudge/judge/internal/saved"
)

// maxMarkdown leaves room within the 1 MiB that a GitHub step summary may have.
const maxMarkdown = 1000 << 10

// Markdown writes a summary, the details of each unexpected verdict and a table, leaving
// off the end of what does not fit a GitHub step summary.
func Markdown(w io.Writer, record *saved.Record) error {
	text, passed := outcome(record)
	blocks := []string{fmt.Sprintf("## %s %s\n\n%s\n", tick(passed), text, code(conditions(record)))}
	if b := record.Baseline; b != nil {
		blocks = append(blocks, "\n### "+baselineHeading(b)+"\n\n")
		for _, c := range b.Changes {
			mark := ""
			if c.Fails {
				mark = tick(false) + " "
			}
			blocks = append(blocks, fmt.Sprintf("- %s%s: %s\n", mark, code(c.Name), code(c.Message)))
		}
		for _, note := range b.Notes {
			blocks = append(blocks, "- "+code(note)+"\n")
		}
	}
	var details []string
	rows := []string{"\n| | Solution | Verdict | Expected | Case | Time | Memory |\n|---|---|---|---|---|--:|--:|\n"}
	marks := map[string]string{}
	if record.Grading != nil {
		rows[0] = strings.Replace(rows[0], "Expected", "Mark", 1)
		for _, s := range record.Grading.Students {
			marks[s.Result] = saved.FormatMark(s.Mark)
		}
	}
	for i := range record.Results {
		r := &record.Results[i]
		failing := ""
		if failure := r.Failure(); failure != nil {
			failing = cell(failure.Name)
		}
		cpu, mem := peakUse(r)
		expectedOrMark := Expectation(r) + marks[r.Name]
		cells := []string{tick(r.Met()), cell(r.Name), r.Verdict.String(), expectedOrMark, failing, cpu, mem}
		rows = append(rows, "| "+strings.Join(cells, " | ")+" |\n")
		if !r.Met() {
			failure := Plain.Failure(&record.Suite, r)
			fence := backticks(failure, 3)
			heading := fmt.Sprintf("\n### %s %s\n\n", tick(false), code(r.Name))
			details = append(details, heading+fence+"text\n"+failure+fence+"\n")
		}
	}
	room := maxMarkdown
	for _, block := range slices.Concat(blocks, details, rows) {
		room -= len(block)
		if room < 0 {
			block = "\nThe rest does not fit here; `--html` and `--json` hold it all.\n"
		}
		if _, err := io.WriteString(w, block); err != nil || room < 0 {
			return err
		}
	}
	return nil
}

func tick(passed bool) string {
	if passed {
		return "✅"
	}
	return "❌"
}

// backticks returns a run of them that the text cannot close.
func backticks(text string, least int) string {
	run := 0
	for _, r := range text {
		run++
		if r != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

// code returns a user's text as a code span, in which nothing is markup, a link or a mention.
func code(text string) string {
	text = Printable(text)
	fence := backticks(text, 1)
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// cell is code within a table, whose columns are split before code spans are read.
func cell(text string) string { return strings.NewReplacer(`\`, `\\`, "|", `\|`).Replace(code(text)) }
