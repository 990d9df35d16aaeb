package diagnose

import (
	"fmt"
	"strings"

	"firejudge/judge/internal/problem/fire/gen"
)

// A tally counts the replies to one kind of maze.
type tally struct {
	gen.Skill
	run, wrong, crashed int
}

func (t *tally) add(replies ...reply) {
	for _, r := range replies {
		t.run++
		if r.crashed {
			t.crashed++
		} else if !r.isRight() {
			t.wrong++
		}
	}
}

func (t *tally) failed() bool { return t.wrong+t.crashed > 0 }

// failure says how often the program failed, as the start of a sentence.
func (t *tally) failure() string {
	verb := "Wrong"
	if t.wrong == 0 {
		verb = "Crashes"
	} else if t.crashed > 0 {
		verb = "Wrong or crashes"
	}
	return fmt.Sprintf("%s on %d of %d %s", verb, t.wrong+t.crashed, t.run, t.Words)
}

// skillRules say what each skill asks for. They claim nothing about the program.
var skillRules = map[string]string{
	"base": "Work through the example by hand, and print the minute at which your program " +
		"has Joe and the fire reach each square.",
	"ties":    "Joe may enter a square only strictly before the fire does, and one minute before is enough.",
	"fires":   "Every F spreads from minute 0, and a square ignites when the first of them reaches it.",
	"no-fire": "A square that no fire reaches is safe for ever, and Joe goes on when no fire is spreading.",
	"border":  "If Joe starts on the border, the answer is 1.",
	"shapes":  "The numbers of rows and columns may differ, and the answer is the earliest of all safe exits.",
}

// A skillReport is how the program did on each skill, the basic one first.
type skillReport struct {
	skills []*tally
	mixed  tally // mazes that need several skills
}

func newSkillReport(replies []reply) *skillReport {
	report := &skillReport{}
	report.mixed.Words = "other small mazes, which mix these or are very narrow"
	for _, skill := range gen.Skills() {
		report.skills = append(report.skills, &tally{Skill: skill})
	}
	for _, r := range replies {
		report.skills[r.position%len(report.skills)].add(r)
	}
	return report
}

// failing returns the skills to blame. Every maze needs the basic one, so if that fails the others show nothing.
func (r *skillReport) failing() (failing []*tally) {
	if r.skills[0].failed() {
		return r.skills[:1]
	}
	for _, t := range r.skills {
		if t.failed() {
			failing = append(failing, t)
		}
	}
	return failing
}

func (r *skillReport) String() string {
	if base := r.skills[0]; base.failed() {
		return base.failure() + " (square, with one fire, one exit and no close race). Get those right first."
	}
	var passed []string
	for _, t := range r.skills {
		if t.run > 0 && !t.failed() {
			passed = append(passed, fmt.Sprintf("all %d %s", t.run, t.Words))
		}
	}
	var sentences []string
	for _, t := range r.failing() {
		sentences = append(sentences, t.failure()+".")
	}
	onlyMixedFail := len(sentences) == 0 && r.mixed.failed()
	if len(passed) > 0 {
		sentences = append(sentences, "Right on "+strings.Join(passed, "; ")+".")
	}
	if onlyMixedFail {
		sentences = append(sentences, r.mixed.failure()+".")
	}
	return strings.Join(sentences, " ")
}

// mistake returns the finding as a diagnosis, if it is narrow enough to say where to look.
func (r *skillReport) mistake() *Mistake {
	failing := r.failing()
	if len(failing) == 0 || len(failing) > 2 {
		return nil
	}
	id := "fails"
	var findings, rules []string
	for _, t := range failing {
		id += "-" + t.Name
		findings = append(findings, t.failure()+".")
		rules = append(rules, skillRules[t.Name])
	}
	return &Mistake{id, strings.Join(append(findings, rules...), " ")}
}
