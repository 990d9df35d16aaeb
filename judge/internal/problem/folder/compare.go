package folder

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"firejudge/judge"
)

// comparison is the format's default output validator, with its flags.
type comparison struct {
	caseSensitive, spaceSensitive bool
	tolerant                      bool // of floating-point error
	absolute, relative            float64
}

func parseComparison(args []string) (c comparison, err error) {
	for i := 0; i < len(args); i++ {
		switch flag := args[i]; flag {
		case "case_sensitive":
			c.caseSensitive = true
		case "space_change_sensitive":
			c.spaceSensitive = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			var tolerance float64
			i++
			if i < len(args) {
				tolerance, c.tolerant = parseFloat([]byte(args[i]))
			}
			if i == len(args) || !c.tolerant || tolerance < 0 {
				return c, fmt.Errorf("%s needs a number after it; write it like \"%[1]s 1e-6\"", flag)
			}
			if flag != "float_relative_tolerance" {
				c.absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				c.relative = tolerance
			}
		default:
			return c, fmt.Errorf("the default validator has no flag %.40q; use case_sensitive, "+
				"space_change_sensitive, float_tolerance, float_absolute_tolerance or float_relative_tolerance", flag)
		}
	}
	return c, nil
}

// parseFloat takes only decimal numbers, where strconv would also take
// hexadecimal, "inf" and "nan". One too large to hold is no number either.
func parseFloat(token []byte) (float64, bool) {
	if len(bytes.Trim(token, "0123456789+-.eE")) > 0 {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(token), 64)
	return value, err == nil
}

func (c comparison) check(answer, output []byte) judge.Finding {
	line := 1
	for want, got := range judge.TokenPairs(answer, output) {
		line += bytes.Count(want.Space, []byte("\n"))
		if !c.same(want.Text, got.Text) {
			return wrong(line, shown(want.Text), shown(got.Text))
		}
		if c.spaceSensitive && !bytes.Equal(want.Space, got.Space) {
			return wrong(line, fmt.Sprintf("the white space %.20q", want.Space), fmt.Sprintf("%.20q", got.Space))
		}
	}
	return judge.Finding{Verdict: judge.Accepted}
}

func (c comparison) same(want, got []byte) bool {
	if bytes.Equal(want, got) {
		return true
	}
	if c.tolerant {
		if a, isNumber := parseFloat(want); isNumber {
			b, isNumber := parseFloat(got)
			return isNumber && math.Abs(b-a) <= max(c.absolute, c.relative*math.Abs(a))
		}
	}
	if c.caseSensitive || len(want) != len(got) {
		return false
	}
	// The format folds ASCII letters only, unlike bytes.EqualFold.
	for i, b := range want {
		if lower := b | 0x20; b != got[i] && (lower < 'a' || lower > 'z' || lower != got[i]|0x20) {
			return false
		}
	}
	return true
}

func shown(token []byte) string {
	const longest = 60
	if len(token) == 0 {
		return "nothing more"
	}
	return judge.Clip(string(token[:min(len(token), longest+1)]), longest)
}

func wrong(line int, want, got string) judge.Finding {
	message := fmt.Sprintf("line %d of the answer: expected %s, got %s", line, want, got)
	return judge.Finding{Verdict: judge.WrongAnswer, Message: message}
}
