package gradebook

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Moodle status is the submission's state and then details, joined by dashes:
// "Submitted for grading - 2 hours late - Graded". The phrases below are from
// Moodle's language packs, in the form that bare gives them.
var (
	statusDash = regexp.MustCompile(`\s\p{Pd}(\s|$)`)

	// How a state begins.
	notSubmitted = []string{
		"nosubmission", "newsubmission", "keineabgabe", "neueabgabe", "pasdetravail", "nonremis", "sinentrega",
		"sinenvio", "nenhumenvio", "naosubmetido", "consegnamancante", "nuovaconsegna", "noshatrames", "geenin",
	}
	draft = []string{
		"draft", "entwurf", "brouillon", "borrador", "rascunho", "trabalhoemcurso", "bozza", "esborrany", "kladwerk",
	}
	submitted = []string{
		"submitted", "zurbewertungabgegeben", "remis", "enviado", "submetido", "consegnato", "shatrames",
		"opdrachtingestuurd", "ingestuurd",
		"reopened", "erneutgeoffnet", "rouvert", "reabierto", "reabert", "riaperto", "heropend",
	}

	// How a detail about lateness ends. The French one begins "En retard de".
	lateEndings = []string{
		"late", "zuspat", "spater", "despues", "deretraso", "inritardo", "atrasado", "tard", "laat",
	}

	// How the other details begin. Most English ones are steps of a marking workflow.
	otherDetails = []string{
		"graded", "submissionchangesnotallowed", "extensiongranted", "followupsubmission", "assignmentisoverdue",
		"notmarked", "inmarking", "markingcompleted", "inreview", "readyforrelease", "released",
		"bewertet", "note", "modificationsdestravaux", "calificado", "nosepermitencambios", "avaliado", "valutato",
		"qualificada", "beoordeeld", "opvolgingsinzending", "wijzigenvanje", "extratijdgegeven",
	}
)

// readStatus reports whatever it does not know, since that may mean late.
func (st *student) readStatus(status string) {
	parts := statusDash.Split(status, -1)
	state := bare(parts[0])
	if status == "" || beginsWithAny(state, notSubmitted) {
		return // some languages call overdue work late, though it was never handed in
	}
	st.Draft = beginsWithAny(state, draft)
	understood := st.Draft || beginsWithAny(state, submitted)
	for _, part := range parts[1:] {
		detail := bare(part)
		switch {
		case saysLate(detail):
			st.Late = true
		case detail != "" && !beginsWithAny(detail, otherDetails):
			understood = false
		}
	}
	// A state is never late by itself, unless a teacher or a site has reworded it.
	st.Late = st.Late || saysLate(state)
	if !understood {
		st.LateUnknown = !st.Late
		st.remark(fmt.Sprintf("Moodle's status %q is not fully understood; "+
			"check whether the work is late or a draft.", status))
	}
}

func saysLate(detail string) bool {
	endsWith := func(ending string) bool { return strings.HasSuffix(detail, ending) }
	return strings.HasPrefix(detail, "enretardde") || slices.ContainsFunc(lateEndings, endsWith)
}

func beginsWithAny(text string, beginnings []string) bool {
	return slices.ContainsFunc(beginnings, func(beginning string) bool { return strings.HasPrefix(text, beginning) })
}
