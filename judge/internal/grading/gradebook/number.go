package gradebook

import (
	"strconv"
	"strings"
)

// parseNumber reads 1234.5 in any locale's spelling. As in Canvas's importer,
// the last point or comma is the decimal mark.
func parseNumber(text string) (float64, bool) {
	text, exponent, scientific := strings.Cut(strings.ToLower(text), "e")
	if !scientific {
		exponent = "0"
	}
	whole, fraction := text, "0"
	if i := strings.LastIndexAny(text, ".,"); i >= 0 {
		whole = text[:i]
		fraction = text[i+1:]
		if strings.IndexByte(whole, text[i]) >= 0 {
			return 0, false // a date, or millions
		}
	}
	whole = strings.Map(func(r rune) rune {
		if strings.ContainsRune(".,'’ \u00a0\u202f", r) {
			return -1
		}
		return r
	}, whole)
	if !isNumber(whole) || !isNumber(fraction) {
		return 0, false
	}
	n, err := strconv.ParseFloat(whole+"."+fraction+"e"+exponent, 64)
	return n, err == nil
}

// mayBeThousands reports whether a number reads two ways, as "1,000" does.
func mayBeThousands(number string) bool {
	i := strings.IndexAny(number, ".,")
	return i >= 1 && i <= 3 && number[0] != '0' && len(number) == i+4
}

// decimalMark returns the mark of the first number that shows one.
func decimalMark(rows []record, columns []choice, otherwise byte) byte {
	for _, r := range rows {
		for _, c := range columns {
			text := r.at(c.column)
			if i := strings.LastIndexAny(text, ".,"); i >= 0 && !mayBeThousands(text) {
				if _, ok := parseNumber(text); ok {
					return text[i]
				}
			}
		}
	}
	return otherwise
}

func formatMark(mark float64, decimal byte) string {
	return strings.Replace(strconv.FormatFloat(mark, 'f', 2, 64), ".", string(decimal), 1)
}
