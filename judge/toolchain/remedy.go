package toolchain

import "regexp"

// remedies are flags for valid C and C++ that the usual ones cannot link. They
// take the place of the Faster flags, which must never decide what builds.
var remedies = []struct {
	complaint *regexp.Regexp
	flags     []string
}{
	// Arrays of over 2 GB are out of reach of 32-bit offsets.
	{regexp.MustCompile(`relocation (truncated|overflow|\S+ out of range)|failed to convert GOTPCREL`), []string{"-mcmodel=medium"}},
	// A name that the static C library also has, or a variable declared in a C
	// header without extern, which gcc allowed until version 10.
	{regexp.MustCompile(`multiple definition of|duplicate symbol`), []string{"-fcommon"}},
}

// remedy returns the recipe that answers a linker's complaint, if one does.
func (r recipe) remedy(messages string) (recipe, bool) {
	for _, known := range remedies {
		if known.complaint.MatchString(messages) {
			return recipe{standard: r.standard, flags: known.flags}, true
		}
	}
	return recipe{}, false
}
