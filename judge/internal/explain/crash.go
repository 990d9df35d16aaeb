package explain

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"firejudge/judge"
	"firejudge/judge/toolchain"
)

// locateCrash builds the source again with run-time checks, and says which line they stop at.
func (x *experiment) locateCrash(data judge.Data) error {
	checked, err := x.judge.BuildChecked(x.ctx, x.failure.Source, x.failure.Program)
	if checked == nil || err != nil {
		return err
	}
	defer checked.Close()
	if x.Counterexample != nil {
		data.Input = []byte(x.Counterexample.Input)
	}
	const slowdown = 4 // checks cost time and memory
	limits := x.failure.Suite.Limits.Limits
	limits.CPU = slowdown * limits.CPU
	limits.Wall = slowdown * limits.Wall
	limits.Memory = 2 * limits.Memory
	return x.judge.WithSlot(x.ctx, func() error {
		exit, err := checked.Run(x.ctx, data.Input, limits)
		if err != nil {
			return err
		}
		place, words, ok := readChecks(checked.Reword(exit.Stderr), x.failure.Source)
		if !ok {
			return nil
		}
		// A program can forge the checks' words and put a hidden case in them, so they
		// go only where they are withheld with the input.
		if c := x.Counterexample; c != nil && c.Crash != "" {
			c.Crash += "; run-time checks say: " + words
		}
		found := "Built with run-time checks, it stops at " + place + meaningOf(words) + "."
		if x.Diagnosis == nil {
			x.Diagnosis = &judge.Diagnosis{ID: "crash-at-line", Message: found}
		} else {
			x.Notes = append(x.Notes, found)
		}
		return nil
	})
}

// faults are what the checks' words mean. The first that they contain counts.
var faults = []struct{ words, meaning string }{
	{"stack-overflow", "recursion or a local array too large for the stack"},
	{"out of bounds", "an index outside its array"},
	{"-buffer-", "an access outside an array"},
	{"insufficient space", "an access outside an array"},
	{"size()", "an index outside its container"},
	{"empty()", "an element taken from an empty container"},
	{"use-after", "memory used after it was given back"},
	{"null pointer", "a null pointer"},
	{"overflow", "a number too large for its type"},
	{"division by zero", "a division by zero"},
	{"FPE", "a division by zero"},
	{"without returning", "a function that ends without its return"},
	{"SEGV", "a bad memory access"},
	{"ABRT", "an abort or an uncaught exception"},
}

func meaningOf(words string) string {
	for _, fault := range faults {
		if strings.Contains(words, fault.words) {
			return ": " + fault.meaning
		}
	}
	return ""
}

// checkWords matches what UBSan, the C++ library's assertions and ASan say.
var checkWords = regexp.MustCompile(`runtime error: ([^\n]{1,120})` +
	`|(Assertion '[^\n]{1,80}' failed)` +
	`|AddressSanitizer: ([a-zA-Z-]+)`)

// readChecks finds the first complaint of the run-time checks, and its line in the source.
func readChecks(report string, source toolchain.Source) (where, words string, found bool) {
	at := checkWords.FindStringIndex(report)
	if at == nil {
		return "", "", false
	}
	var names []string
	lines := 0
	for _, file := range source.Files {
		names = append(names, regexp.QuoteMeta(file.Name))
		lines = max(lines, bytes.Count(file.Data, []byte("\n"))+1)
	}
	// The report starts with the words' own line, after whatever the program printed.
	report = report[strings.LastIndexByte(report[:at[0]], '\n')+1:]
	anyName := strings.ToValidUTF8(strings.Join(names, "|"), ".")
	place := regexp.MustCompile(`(?m)(?:^| )(?:\./)?(` + anyName + `):(\d+)`).FindStringSubmatch(report)
	if place == nil {
		return "", "", false
	}
	words = strings.Join(checkWords.FindStringSubmatch(report)[1:], "")
	// A forged number could spell out a hidden case.
	line, err := strconv.Atoi(place[2])
	return fmt.Sprintf("line %d of %s", line, place[1]), words, err == nil && line <= lines
}
