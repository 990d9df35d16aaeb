package report

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"firejudge/judge"
	"firejudge/judge/sandbox"
)

// Cases lists a suite, with what each case is for.
func (s Screen) Cases(suite *judge.Suite) (string, error) {
	var rows [][]string
	var purposes []string
	total := 0
	for _, c := range suite.Cases {
		data, err := c.Data()
		if err != nil {
			return "", err
		}
		total += len(data.Input)
		answers := strconv.Itoa(bytes.Count(data.Answer, []byte("\n")))
		rows = append(rows, []string{Printable(c.Name), Printable(c.Group), answers, FileSize(len(data.Input))})
		purposes = append(purposes, c.Purpose)
	}
	p := &printer{Screen: s}
	p.tableWithProse([]string{"case", "group", ">answers", ">size", "stresses"}, rows, purposes)
	p.groups(suite.Groups)
	seed := ""
	if suite.Seed != 0 { // a package has none
		seed = fmt.Sprintf("; seed %d", suite.Seed)
	}
	p.line(fmt.Sprintf("\n%s, %s%s; hash %.12s", count(len(rows), "case"), FileSize(total), seed, suite.Hash()))
	return p.String(), nil
}

// groups lists each group with its points and its sentence.
func (p *printer) groups(groups []judge.Group) {
	if len(groups) == 0 {
		return
	}
	var rows [][]string
	var sentences []string
	for _, g := range groups {
		rows = append(rows, []string{Printable(g.Name), strconv.FormatFloat(g.Points, 'f', -1, 64)})
		sentences = append(sentences, g.About)
	}
	p.line("")
	p.tableWithProse([]string{"group", ">points", "about"}, rows, sentences)
}

// tableWithProse prints a table whose last column is prose, wrapped to the screen.
func (p *printer) tableWithProse(heading []string, rows [][]string, prose []string) {
	last := len(heading) - 1
	left := &printer{Screen: p.Screen}
	left.table(heading[:last], rows)
	lines := strings.Split(strings.TrimSuffix(left.String(), "\n"), "\n")
	p.line(lines[0] + p.paint(faint, "  "+heading[last]))
	for i, line := range lines[1:] {
		p.wrap(line+"  ", prose[i])
	}
}

// Checkup is what works on this machine.
type Checkup struct {
	Isolation sandbox.Level
	Jobs      int
	Cache     string
	Languages []LanguageCheck
}

// LanguageCheck is how a trivial program fared in one language.
type LanguageCheck struct {
	Name, Version    string
	Err              error
	Missing, Untried bool
}

// The parts of what each level promises.
const (
	limited = "CPU time, waiting, memory and output are limited. "

	byLandlock = "Programs and compilers read only their own folder and their toolchain, and cannot change other files. "
	asAUser    = "Landlock does not work here, so programs and compilers run as a user that owns nothing. "
	byKeeper   = asAUser + "The judge opens files for them: only their own folder and their toolchain. "
	byChroot   = asAUser + "They see only their own folder, their toolchain and the system's folders. "
	byModes    = asAUser + "They can read and change whatever any user can, so judging starts only " +
		"if a trial shows that the cases, solutions, config, cache and graded folder are closed to them. "

	filtered = "They cannot open sockets, signal other processes or outlive their run."
	basic    = filtered + " Seccomp has no listener here, so a report cannot say what a program was refused."
	noFilter = "Seccomp does not work here, so they can use the network. They cannot outlive their run."
)

var guarantees = map[sandbox.Level]string{
	sandbox.Landlock:          limited + byLandlock + filtered,
	sandbox.LandlockBasic:     limited + byLandlock + basic,
	sandbox.SeparateUser:      limited + byKeeper + filtered,
	sandbox.ChrootBasic:       limited + byChroot + basic,
	sandbox.SeparateUserBasic: limited + byModes + basic,
	sandbox.ChrootOnly:        limited + byChroot + noFilter,
	sandbox.SeparateUserOnly:  limited + byModes + noFilter,
	sandbox.Unconfined:        "Programs can do whatever you can. Limits are applied as far as this system allows.",
}

// Checkup shows what the sandbox enforces and which languages work.
func (s Screen) Checkup(c *Checkup) string {
	p := &printer{Screen: s}
	p.line("sandbox     " + p.paint(bold, string(c.Isolation)))
	p.wrap("            ", guarantees[c.Isolation])
	p.line(fmt.Sprint("jobs        ", c.Jobs))
	p.line("cache       " + Printable(c.Cache) + "\n")
	for _, l := range c.Languages {
		name := pad(Printable(l.Name), 11) + " "
		switch {
		case l.Missing:
			p.wrap(name+p.paint(faint, "missing  "), l.Err.Error())
		case l.Err != nil:
			p.wrap(name+p.paint(bad, "broken   "), l.Err.Error())
		case l.Untried:
			p.wrap(name+p.paint(warning, "found    "), l.Version+"; give it a hello program in the config to have it tried")
		default:
			p.wrap(name+p.paint(good, "works    "), l.Version)
		}
	}
	return p.String()
}
