package marks

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"firejudge/judge/internal/grading/intake"
)

// SecretSeed returns a seed that no student could know beforehand. Anyone can print the
// cases of the published one and hand in a table of their answers.
//
// It follows from everyone's programs, so that every shard, and a grading that starts
// again after being killed, arrives at the same one.
func SecretSeed(class []intake.Submission, sharded bool) uint64 {
	var programs []string
	for _, s := range class {
		if len(s.Source.Files) > 0 {
			programs = append(programs, s.Source.Hash())
		}
	}
	slices.Sort(programs)
	programs = slices.Compact(programs)
	if len(programs) < 2 && !sharded {
		programs = append(programs, rand.Text()) // a lone author knows the whole download
	}
	sum := sha256.Sum256([]byte(strings.Join(programs, " ")))
	return binary.BigEndian.Uint64(sum[:])>>1 | 1 // within what the config's seed takes
}
