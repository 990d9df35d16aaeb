package intake

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"firejudge/judge/internal/lazy"
)

// An attempt is one time that a student handed work in. It is zero for an LMS that downloads only the latest.
type attempt struct {
	assignment string
	written    string    // the time, as the LMS wrote it
	time       time.Time // zero if that is not understood
}

func (a attempt) String() string {
	switch {
	case a.time.IsZero():
		return a.written
	case a.time.Second() == 0:
		return a.time.Format("2006-01-02 15:04")
	}
	return a.time.Format(time.DateTime)
}

// attempts returns a student for each of the attempts, the newest first.
func (s *student) attempts() []*student {
	handIns := slices.Clone(s.handIns)
	slices.SortStableFunc(handIns, func(a, b *handIn) int { return b.attempt.time.Compare(a.attempt.time) })
	var attempts []*student
	for i, h := range handIns {
		if i == 0 || h.attempt.String() != handIns[i-1].attempt.String() {
			attempts = append(attempts, &student{id: s.id, name: s.name, byLMS: s.byLMS})
		}
		last := attempts[len(attempts)-1]
		last.handIns = append(last.handIns, h)
	}
	return attempts
}

// submission reads a student's latest attempt, and the earlier ones if they are wanted.
func (s *student) submission(o ClassOptions) Submission {
	attempts := s.attempts()
	read := func(one *student) Submission {
		sub := one.read(o)
		sub.Attempt = one.handIns[0].attempt.String()
		sub.Section = s.section
		sub.Group = s.group || s.underAnotherName(o.NameOf)
		sub.Doubt = s.doubt
		sub.Remarks = append(sub.Remarks, s.remarks...)
		return sub
	}
	latest := read(attempts[0])
	if len(attempts) == 1 {
		return latest
	}
	if latest.Doubt == "" {
		latest.Doubt = s.doubtAboutOrder()
	}
	if o.AllAttempts {
		for _, earlier := range attempts[1:] {
			latest.Earlier = append(latest.Earlier, read(earlier))
		}
	} else if latest.Doubt == "" {
		remark := fmt.Sprintf("the latest of %d attempts counts: %s", len(attempts), latest.Attempt)
		latest.Remarks = append(latest.Remarks, remark)
	}
	return latest
}

// doubtAboutOrder says why it is not known which of several attempts counts, or returns "".
func (s *student) doubtAboutOrder() string {
	first := s.handIns[0].attempt
	for _, h := range s.handIns {
		switch {
		case h.attempt.assignment != first.assignment:
			return fmt.Sprintf("there is work for two assignments, %s and %s; grade one at a time",
				first.assignment, h.attempt.assignment)
		case h.attempt.time.IsZero():
			return fmt.Sprintf("the time %q is not understood, so the latest attempt is not known; "+
				"unpack the download, and take out the other attempts", h.attempt.written)
		}
	}
	return ""
}

// months holds each month's names in English, Dutch, French, German, Portuguese and Spanish.
var months = [...]string{
	"january januari janvier janeiro enero",
	"february februari février fevereiro febrero",
	"march maart mrt mars märz março marzo",
	"april avril abril",
	"may mei maio mayo",
	"june juni juin junho junio",
	"july juli juillet julho julio",
	"augustus août agosto",
	"september septembre setembro septiembre",
	"october oktober octobre outubro octubre",
	"november novembre novembro noviembre",
	"december décembre dezember dezembro diciembre",
}

// The forms of a date, in lower case. One with only numbers must start with the year: 01-03 is two different days.
var dateForms = []lazy.Pattern{
	lazy.Regexp(`^(?P<month>\pL+)\.? (?P<day>\d\d?),? (?P<year>\d{4})` + timeOfDay),
	lazy.Regexp(`^(?P<day>\d\d?)\.?(?: de)?[- ](?P<month>\pL+)[.,]*(?: de)?[- ](?P<year>\d{4})` + timeOfDay),
	lazy.Regexp(`^(?P<year>\d{4})[-._](?P<month>\d\d?)[-._](?P<day>\d\d?)` + timeOfDay),
}

const timeOfDay = `,? (?:at )?(?P<hour>\d\d?)(?:[-:._h]| h )?(?P<minute>\d\d)(?: ?(?P<half>[ap])\.? ?m\.?)?$`

// parseTime reads a time such as "Mar 1, 2026 900 AM", or returns the zero time.
func parseTime(written string) time.Time {
	text := strings.ToLower(strings.Join(strings.Fields(written), " "))
	for _, form := range dateForms {
		match := form().FindStringSubmatch(text)
		if match == nil {
			continue
		}
		field := func(name string) string { return match[form().SubexpIndex(name)] }
		layout := "2006 1 2 15:04"
		clock := field("hour") + ":" + field("minute")
		if half := field("half"); half != "" {
			layout = "2006 1 2 3:04pm"
			clock += half + "m"
		}
		date := field("year") + " " + monthNumber(field("month")) + " " + field("day")
		parsed, _ := time.Parse(layout, date+" "+clock) // zero if there is no such month, day or hour
		return parsed
	}
	return time.Time{}
}

// monthNumber returns the number for a month's name or its first three or more letters, and anything else as it is.
func monthNumber(written string) string {
	for i, names := range months {
		for name := range strings.FieldsSeq(names) {
			if len(written) >= 3 && strings.HasPrefix(name, written) {
				return strconv.Itoa(i + 1)
			}
		}
	}
	return written
}
