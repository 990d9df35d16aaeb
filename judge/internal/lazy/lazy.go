// Package lazy keeps work out of the program's start, which every command and every
// sandbox keeper pays for.
package lazy

import (
	"regexp"
	"sync"
)

// Pattern returns a regular expression, which it compiles when it is first called.
type Pattern func() *regexp.Regexp

// Regexp is regexp.MustCompile for a package-level variable.
func Regexp(expression string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
