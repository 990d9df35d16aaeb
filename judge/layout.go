package judge

import (
	"bytes"
	"fmt"
	"strings"
)

// layoutDifference describes the first white space that a comparison does not accept,
// in an output whose tokens are right.
func (c Comparison) layoutDifference(answer, output []byte) string {
	place := "before the first answer"
	answers := 0
	for want, got := range TokenPairs(answer, output) {
		atEnd := len(want.Text) == 0
		if atEnd {
			place = "after the last answer"
		}
		differs := !bytes.Equal(want.Space, got.Space)
		if c == Lines {
			differs = !atEnd && !bytes.Equal(withoutLineEndSpace(want.Space), withoutLineEndSpace(got.Space))
		}
		if differs {
			return fmt.Sprintf("%s: expected %s, got %s", place, describeSpace(want.Space), describeSpace(got.Space))
		}
		answers++
		place = fmt.Sprint("after answer ", answers)
	}
	return "in their white space"
}

// withoutLineEndSpace keeps the newlines in some white space, and what follows the last.
func withoutLineEndSpace(white []byte) []byte {
	newlines := bytes.Repeat([]byte("\n"), bytes.Count(white, []byte("\n")))
	return append(newlines, white[bytes.LastIndexByte(white, '\n')+1:]...)
}

var spaceNames = map[byte]string{
	' ': "space", '\t': "tab", '\n': "newline", '\r': "carriage return", '\v': "vertical tab", '\f': "form feed",
}

// describeSpace names white space in words, and shows it as a program would write it.
func describeSpace(white []byte) string {
	if len(white) == 0 {
		return "nothing"
	}
	const mostRuns = 4
	var runs []string
	for rest := white; len(rest) > 0; {
		if len(runs) == mostRuns {
			runs = append(runs, "more")
			break
		}
		after := bytes.TrimLeft(rest, string(rest[:1]))
		if n := len(rest) - len(after); n == 1 {
			runs = append(runs, "a "+spaceNames[rest[0]])
		} else {
			runs = append(runs, fmt.Sprintf("%d %ss", n, spaceNames[rest[0]]))
		}
		rest = after
	}
	return fmt.Sprintf("%s (%.12q)", strings.Join(runs, " and "), white)
}
