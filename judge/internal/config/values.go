package config

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/docker/go-units"

	"firejudge/judge/internal/problem/fire/gen"
)

// ParseTime reads a time limit such as "1.5s".
func ParseTime(text string) (time.Duration, error) { return parseDuration("time limit", "1h")(text) }

// ParseDuration reads how long something is to go on, such as "2h".
func ParseDuration(text string) (time.Duration, error) {
	return parseDuration("duration", "1000h")(text)
}

func parseDuration(what, most string) func(string) (time.Duration, error) {
	return func(text string) (time.Duration, error) {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			return 0, fmt.Errorf("%s %q has no unit; write \"%ss\"", what, text, text)
		}
		longest, _ := time.ParseDuration(most)
		d, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
		if err != nil || d < time.Millisecond || d > longest {
			return 0, fmt.Errorf("%.40q is not a %s from 1ms to %s; write it like \"1.5s\" or \"500ms\"", text, what, most)
		}
		return d, nil
	}
}

// ParseMemory reads a memory limit such as "512MiB".
func ParseMemory(text string) (int64, error) { return parseSize("memory limit", "16MiB", "1TiB")(text) }

// parseSize reads MB as MiB, as contest judges do.
func parseSize(what, least, most string) func(string) (int64, error) {
	return func(text string) (int64, error) {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			return 0, fmt.Errorf("%s %q has no unit; write \"%sMiB\"", what, text, text)
		}
		size, err := units.RAMInBytes(text)
		low, _ := units.RAMInBytes(least)
		high, _ := units.RAMInBytes(most)
		if err != nil || size < low || size > high {
			return 0, fmt.Errorf("%s %.40q is not a size from %s to %s; write it like \"256MiB\"", what, text, least, most)
		}
		return size, nil
	}
}

// ParseWhole returns a reader of whole numbers in a range.
func ParseWhole(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("%.40q is not a whole number from %d to %d; write digits only", text, least, most)
		}
		return n, nil
	}
}

func parseNumber(least, most float64) func(string) (float64, error) {
	return func(text string) (float64, error) {
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(n) || n < least || n > most {
			return 0, fmt.Errorf("%.40q is not a number from %g to %g; write it like 2 or 2.5", text, least, most)
		}
		return n, nil
	}
}

// parsePercent reads "10%" as 0.1. A bare number could mean points, a share or a percentage.
func parsePercent(most float64) func(string) (float64, error) {
	return func(text string) (float64, error) {
		number, found := strings.CutSuffix(text, "%")
		n, err := parseNumber(0, most)(strings.TrimSpace(number))
		if !found || err != nil {
			return 0, fmt.Errorf("%.40q is not a percentage from 0%% to %g%%; write it like \"10%%\"", text, most)
		}
		return n / 100, nil
	}
}

func parseSlowdown(text string) (float64, error) {
	part, err := parsePercent(100_000)(text)
	if err == nil && part == 0 {
		err = errors.New("no two runs take the same time; allow more than 0%, or remove the key")
	}
	return part, err
}

// AutoJobs leaves it to the judge how many things run at once.
const AutoJobs = -1

// ParseJobs reads how many things may run at once. "auto" and 0 are AutoJobs.
func ParseJobs(text string) (int, error) {
	if strings.EqualFold(text, "auto") || text == "0" {
		return AutoJobs, nil
	}
	return ParseWhole(1, 1024)(text)
}

func parseSeed(text string) (uint64, error) {
	seed, err := ParseWhole(1, math.MaxInt)(text)
	return uint64(seed), err
}

var sizeRange = regexp.MustCompile(`^(\d{1,9})(?:\s*(?:-|–|\.\.)\s*(\d{1,9}))?$`)

func parseRange(text string) (gen.Range, error) {
	match := sizeRange.FindStringSubmatch(text)
	if match == nil {
		return gen.Range{}, fmt.Errorf("%.40q is not a size; write it like 1000 or 3-8", text)
	}
	least, _ := strconv.Atoi(match[1])
	most, _ := strconv.Atoi(cmp.Or(match[2], match[1]))
	return gen.Between(least, most), nil
}
