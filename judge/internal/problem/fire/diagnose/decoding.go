package diagnose

import (
	"slices"
	"strconv"
	"strings"

	"firejudge/judge/fire"
)

// A decoding undoes a program's mistakes of printing, so that they hide no mistake in the rules.
// It is found without knowing that any answer is right. The zero value changes nothing.
type decoding struct {
	labels     bool   // as in "Case 1:"
	otherLines bool   // lines that are no answer
	otherWords bool   // text before or after an answer
	word       string // what stands for IMPOSSIBLE, if something else does
}

// decodingOf returns the decoding that turns a run's output into one answer a maze, if there is one.
func decodingOf(e evidence) decoding {
	labels := slices.ContainsFunc(e.Answers, caseLabel.MatchString)
	for _, r := range []decoding{{}, {otherLines: true}, {otherWords: true}} {
		r.labels = labels
		lines := r.answers(e.Answers)
		if len(lines) != len(e.mazes) {
			continue
		}
		r.word = wordForImpossible(e.mazes, lines)
		if !slices.ContainsFunc(r.answers(e.Answers), isNoAnswer) {
			return r
		}
	}
	return decoding{}
}

// wordForImpossible returns the line that most trapped mazes get, if it cannot be a time.
func wordForImpossible(mazes []fire.Maze, lines []string) string {
	if slices.ContainsFunc(lines, isImpossible) {
		return ""
	}
	counts := map[string]int{}
	trapped := 0
	commonest := ""
	for i, m := range mazes {
		if fire.Solve(m) != fire.Impossible {
			continue
		}
		trapped++
		counts[lines[i]]++
		if counts[lines[i]] > counts[commonest] {
			commonest = lines[i]
		}
	}
	const longestSmallRoute = 200
	minute, err := strconv.Atoi(commonest)
	isTime := err == nil && minute > 0 && minute < longestSmallRoute
	isConstant := len(slices.Compact(slices.Clone(lines))) == 1
	if isTime || isConstant || 3*counts[commonest] < trapped {
		return ""
	}
	return commonest
}

func isNoAnswer(text string) bool {
	_, err := strconv.Atoi(text)
	return err != nil && !isImpossible(text)
}

func (r decoding) answers(lines []string) (answers []string) {
	for _, line := range lines {
		if r.labels {
			line = caseLabel.ReplaceAllString(line, "")
		}
		if r.otherWords {
			if words := slices.DeleteFunc(wordsOf(line), isNoAnswer); len(words) == 1 {
				line = words[0]
			}
		}
		switch {
		case line == "", r.otherLines && isNoAnswer(line):
		case line == r.word:
			answers = append(answers, fire.Impossible.String())
		default:
			answers = append(answers, line)
		}
	}
	return answers
}

// mistakes names what the decoding undoes.
func (r decoding) mistakes() (found []Mistake) {
	if r.labels {
		found = append(found, caseLabels)
	}
	if r.otherLines {
		found = append(found, extraOutput)
	}
	if r.otherWords {
		found = append(found, textAroundAnswers)
	}
	if strings.EqualFold(r.word, fire.Impossible.String()) {
		found = append(found, letterCase)
	} else if r.word != "" {
		found = append(found, wrongWord)
	}
	return found
}
