package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"

	"firejudge/judge"
	"firejudge/judge/internal/saved"
)

type junitCounts struct {
	Name     string  `xml:"name,attr"`
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Skipped  int     `xml:"skipped,attr"`
	Time     seconds `xml:"time,attr"`
}

type junitRun struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Properties []junitProperty `xml:"properties>property"`
	Cases      []junitCase     `xml:"testcase"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Time    seconds       `xml:"time,attr"`
	Failure *junitMessage `xml:"failure"`
	Error   *junitMessage `xml:"error"`
	Skipped *junitMessage `xml:"skipped"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// seconds is never written with an exponent, which some readers refuse.
type seconds float64

func (s seconds) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%.4f", float64(s)), nil }

// JUnit writes a test suite for each solution, with a test for each case that ran.
func JUnit(w io.Writer, record *saved.Record) error {
	run := junitRun{junitCounts: junitCounts{Name: Printable(record.Suite.Problem)}}
	slower := record.Baseline.Regressions()
	for i := range record.Results {
		r := &record.Results[i]
		suite := junitSuite{
			junitCounts: junitCounts{Name: Printable(r.Name)},
			Properties:  []junitProperty{{"verdict", r.Verdict.String()}, {"isolation", Printable(string(record.Isolation))}},
			Cases:       junitCases(&record.Suite, r),
		}
		if change, found := slower[r.Name]; found {
			message := Printable(change.Message)
			failure := &junitMessage{Message: message, Type: "slower", Text: message}
			suite.Cases = append(suite.Cases, junitCase{Name: "(baseline)", Failure: failure})
		}
		for i, c := range suite.Cases {
			suite.Cases[i].Class = suite.Name
			suite.add(c)
			run.add(c)
		}
		run.Suites = append(run.Suites, suite)
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", "  ")
	if err := encoder.Encode(run); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

func (n *junitCounts) add(c junitCase) {
	n.Tests++
	n.Time += c.Time
	switch {
	case c.Failure != nil:
		n.Failures++
	case c.Error != nil:
		n.Errors++
	case c.Skipped != nil:
		n.Skipped++
	}
}

func junitCases(suite *judge.SuiteRecord, r *judge.Result) (cases []junitCase) {
	var problem *junitMessage
	if !r.Met() || r.Verdict == judge.Skipped {
		problem = &junitMessage{Printable(headline(r)), r.Verdict.String(), Plain.Failure(suite, r)}
	}
	unmet := problem != nil && r.Verdict.Earned()
	for _, c := range r.Cases {
		test := junitCase{Name: Printable(c.Name), Time: seconds(c.CPUMS / 1000)}
		if unmet && c.Verdict != judge.Accepted {
			test.Failure = cmp.Or(problem, &junitMessage{c.Verdict.Meaning(), c.Verdict.String(), Printable(c.Message)})
			problem = nil
		}
		cases = append(cases, test)
	}
	if problem == nil && len(cases) > 0 {
		return cases
	}
	// No case is to blame: none ran, or all passed where one should have failed.
	whole := junitCase{Name: "(verdict)"}
	switch r.Verdict {
	case judge.Skipped:
		whole.Skipped = &junitMessage{Message: Printable(r.Fault)}
	case judge.JudgeError, judge.NotRun:
		whole.Error = problem
	default:
		whole.Failure = problem
	}
	return append(cases, whole)
}
