package explain

import (
	"fmt"
	"regexp"
	"strings"

	"firejudge/judge"
)

// locateCrash builds the source again with run-time checks, and says which line they stop at.
func (x *experiment) locateCrash(data judge.Data) error {
	checked, err := x.judge.Builder.BuildChecked(x.ctx, x.failure.Source, x.failure.Program)
	if checked == nil || err != nil {
		return err
	}
	defer checked.Close()
	if x.Counterexample != nil {
		data.Input = []byte(x.Counterexample.Input)
	}
	const slowdown = 4 // checks cost time and memory
	limits := x.judge.Limits
	limits.CPU, limits.Wall, limits.Memory = slowdown*limits.CPU, slowdown*limits.Wall, 2*limits.Memory
	return x.judge.WithSlot(x.ctx, func() error {
		exit, err := checked.Run(x.ctx, data.Input, limits)
		if err != nil {
			return err
		}
		place, reason, ok := readChecks(checked.Reword(exit.Stderr), x.failure)
		found := "Built with run-time checks, it stops at " + place
		// A program can forge a reason, and put a hidden case in it.
		if x.Counterexample != nil || x.failure.Case.Public {
			found += ": " + reason
		}
		found += "."
		if ok && x.Diagnosis == nil {
			x.Diagnosis = &judge.Diagnosis{ID: "crash-at-line", Message: found}
		} else if ok {
			x.Notes = append(x.Notes, found)
		}
		return nil
	})
}

func readChecks(report string, f judge.Failure) (where, reason string, found bool) {
	checkReason := regexp.MustCompile(`runtime error: ([^\n]{1,120})|Assertion '([^\n]{1,80})' failed|AddressSanitizer: ([a-zA-Z-]+)`)
	at := checkReason.FindStringSubmatchIndex(report)
	if at == nil {
		return "", "", false
	}
	var names []string
	for _, file := range f.Source.Files {
		names = append(names, regexp.QuoteMeta(file.Name))
	}
	// The report starts with the reason's own line, after whatever the program printed.
	report = report[strings.LastIndexByte(report[:at[0]], '\n')+1:]
	place := regexp.MustCompile(`(?m)(?:^| )(?:\./)?(` + strings.ToValidUTF8(strings.Join(names, "|"), ".") + `):(\d+)`).FindStringSubmatch(report)
	if place == nil {
		return "", "", false
	}
	match := checkReason.FindStringSubmatch(report)
	reason = match[1] + strings.ReplaceAll(match[3], "-", " ")
	if match[2] != "" {
		reason = "the library requires " + match[2]
	}
	if plain, jargon := map[string]string{"SEGV": "a bad memory access", "ABRT": "an abort or an uncaught exception", "FPE": "a division by zero"}[reason]; jargon {
		reason = plain
	}
	return fmt.Sprintf("line %s of %s", place[2], place[1]), reason, true
}
