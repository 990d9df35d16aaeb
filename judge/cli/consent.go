package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/term"

	"firejudge/judge/internal/app"
	"firejudge/judge/internal/report"
)

// offerUnconfined lets someone at a terminal run their own programs on a system that has
// no sandbox. Grading never offers it, since those programs are other people's.
func offerUnconfined(p *app.Project, paths []string) {
	atTerminal := term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stderr.Fd()))
	if runtime.GOOS == "linux" || p.Config.NoSandbox || !atTerminal {
		return
	}
	solutions, err := p.Solutions(paths)
	if err != nil {
		return // the command reports it
	}
	var names []string
	for _, s := range solutions {
		names = append(names, s.Path)
	}
	if askToRun(os.Stdin, os.Stderr, names) {
		p.RunUnconfined()
	}
}

func askToRun(in io.Reader, out io.Writer, programs []string) bool {
	const mostNamed = 5
	named := strings.Join(programs[:min(len(programs), mostNamed)], ", ")
	if len(programs) > mostNamed {
		named += fmt.Sprintf(" and %d more", len(programs)-mostNamed)
	}
	_, _ = fmt.Fprintf(out, "The sandbox needs Linux. Without it, a program can do whatever you can.\n"+
		"Run %s without the sandbox? [y/N] ", report.Printable(named))
	answer, _ := bufio.NewReader(in).ReadString('\n') // no answer is no
	return slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
}
