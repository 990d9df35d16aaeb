package cli

import (
	"fmt"
	"os"
	"time"

	"golang.org/x/term"

	"firejudge/judge"
	"firejudge/judge/internal/app"
	"firejudge/judge/internal/report"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && understandsEscapes(f) }

func screenOf(f *os.File) report.Screen {
	if !isTerminal(f) {
		return report.Plain
	}
	width, _, err := term.GetSize(int(f.Fd()))
	if err != nil || width < 40 {
		width = report.Plain.Width
	}
	return report.Screen{Width: min(width, 120), Color: os.Getenv("NO_COLOR") == ""}
}

func show(f *os.File, text string) error {
	if _, err := f.WriteString(text); err != nil {
		return fmt.Errorf("cannot print the result: %w", err)
	}
	return nil
}

const eraseLine, clearScreen = "\r\x1b[K", "\x1b[H\x1b[2J"

// progress reports to standard error: a bar that redraws itself on a terminal,
// and a line for each solution elsewhere. Call finish before printing more.
func progress() (p app.Progress, finish func()) {
	screen := screenOf(os.Stderr)
	live := isTerminal(os.Stderr)
	var done, total int
	p.Start = func(solutions, cases int) {
		done, total = 0, solutions
		if live {
			fmt.Fprint(os.Stderr, eraseLine, screen.Bar(0, total, fmt.Sprintf("compiling, then %d cases each", cases)))
		}
	}
	p.Done = func(r *judge.Result) {
		done++
		if live {
			fmt.Fprint(os.Stderr, eraseLine, screen.Bar(done, total, r.Verdict.String()+" "+r.Name))
		} else {
			fmt.Fprintf(os.Stderr, "[%d/%d] %s\n", done, total, screen.Line(r))
		}
	}
	return p, func() {
		if live {
			fmt.Fprint(os.Stderr, eraseLine)
		}
	}
}

// ticker keeps a line of status up to date, on a terminal only, until stop is called.
func ticker(status func() string) (stop func()) {
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	done := make(chan struct{})
	go func() {
		for ticks := time.Tick(100 * time.Millisecond); ; {
			select {
			case <-ticks:
				fmt.Fprint(os.Stderr, eraseLine, status())
			case <-done:
				return
			}
		}
	}()
	return func() {
		done <- struct{}{}
		fmt.Fprint(os.Stderr, eraseLine)
	}
}
