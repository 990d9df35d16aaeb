package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"firejudge/judge/internal/problem/fire/gen"
)

// A tally counts the replies to one kind of maze.
type tally struct {
	gen.Skill
	replies, wrong []reply
	crashed        int
}

func (t *tally) add(replies ...reply) {
	t.replies = append(t.replies, replies...)
	for _, r := range replies {
		if r.crashed {
			t.crashed++
		} else if !r.isRight() {
			t.wrong = append(t.wrong, r)
		}
	}
}

func (t *tally) failed() bool { return len(t.wrong)+t.crashed > 0 }

// failure says how often the program failed, as the start of a sentence.
func (t *tally) failure() string {
	verb := "Wrong"
	if len(t.wrong) == 0 {
		verb = "Crashes"
	} else if t.crashed > 0 {
		verb = "Wrong or crashes"
	}
	return fmt.Sprintf("%s on %d of %d %s", verb, len(t.wrong)+t.crashed, len(t.replies), t.Words)
}

// shortNames are the kinds of maze as they are named in a list.
var shortNames = map[string]string{
	"base":    "plain",
	"ties":    "close races",
	"fires":   "several fires",
	"no-fire": "no fire",
	"border":  "Joe on the border",
	"shapes":  "wide or tall",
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

func (r *skillReport) String() string { return sentences(r.failures(), r.successes()) }

// blamed returns the failing skills or, if there are none, the mixed mazes if those fail.
func (r *skillReport) blamed() []*tally {
	failing := r.failing()
	if len(failing) == 0 && r.mixed.failed() {
		return []*tally{&r.mixed}
	}
	return failing
}

func (r *skillReport) wrongReplies() (wrong []reply) {
	for _, t := range r.blamed() {
		wrong = append(wrong, t.wrong...)
	}
	return wrong
}

func (r *skillReport) failures() string {
	if base := r.skills[0]; base.failed() {
		return base.failure() + " (square, with one fire, one exit and no close race)."
	}
	var failures []string
	for _, t := range r.blamed() {
		failures = append(failures, t.failure()+".")
	}
	return sentences(failures...)
}

func (r *skillReport) successes() string {
	if r.skills[0].failed() {
		return ""
	}
	var passed []string
	mazes := 0
	for _, t := range r.skills {
		if len(t.replies) > 0 && !t.failed() {
			passed = append(passed, shortNames[t.Name])
			mazes += len(t.replies)
		}
	}
	switch {
	case len(passed) == 0:
		return ""
	case len(passed) == len(r.skills) && !r.mixed.failed():
		return fmt.Sprintf("Right on all %d small mazes of every kind.", mazes)
	}
	return fmt.Sprintf("Right on all %d mazes of these kinds: %s.", mazes, strings.Join(passed, ", "))
}

// mistake returns the finding as a diagnosis, if it is narrow enough to say where to look.
func (r *skillReport) mistake(clues string) *Mistake {
	failing := r.failing()
	if len(failing) == 0 || len(failing) > 2 {
		return nil
	}
	id := "fails"
	for _, t := range failing {
		id += "-" + t.Name
	}
	const advice = "Work through the example by hand, and compare the minutes at which your program " +
		"has Joe and the fire reach each square."
	return &Mistake{id, sentences(r.failures(), clues, advice)}
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}
