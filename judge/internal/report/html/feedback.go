package html

import (
	"cmp"
	"io"

	"firejudge/judge"
	"firejudge/judge/internal/saved"
)

// Feedback writes one student's page, with only what that student may see. The
// result is nil if there was no program. It reads nothing of the other students.
func Feedback(w io.Writer, record *saved.Record, student *saved.Student, result *judge.Result) error {
	p := begin(w, record, student.Name+" · "+record.Suite.Problem, nil, []string{"feedback"})
	p.forAuthor = true
	p.add(`<main class="feedback"><header><p class="eyebrow">{} · Feedback</p><h1>{}</h1></header>`, record.Suite.Problem, student.Name)
	p.mark(student)
	cpuMS := record.Limits.CPUMS
	if result != nil {
		result = record.ForAuthor(result)
		cpuMS = cmp.Or(result.CPULimitMS, cpuMS)
	}
	switch {
	case student.Standing == saved.NotJudged, result != nil && !result.Verdict.Earned():
		// Without the reason, which is about the teacher's machine.
		p.add(`<section><h2>Your program has not been judged</h2><p class="callout"><strong>This is not your fault</strong> ` +
			`The judge, or the machine that it runs on, failed before it could finish. That says nothing about your program. Your teacher can grade it again.</p></section>`)
	case result == nil:
		p.standing(student)
	default:
		p.result(result)
	}
	p.files(student)
	if result != nil {
		p.sources(result)
	}
	p.add(`<footer>`)
	p.conditions(cpuMS)
	p.add("</footer></main>\n")
	return p.end()
}
