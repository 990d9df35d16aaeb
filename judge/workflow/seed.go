package workflow

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"firejudge/judge"
	"firejudge/judge/intake"
)

// Anyone can print the cases of the published seed and hand in a table of their
// answers, so that seed never decides a mark.

// hideSeed gives a grading a seed that no student could know, unless the teacher has
// set one. It is the last grading's, or else follows from everyone's programs, so
// that every shard and every attempt at the same download arrives at the same one.
func (p *Project) hideSeed(last *judge.Record, class []intake.Submission, shard *judge.Shard) {
	c := p.Config
	if c.Seed != c.Published {
		return
	}
	if last != nil && last.Suite.Seed != 0 && last.Suite.Seed != c.Published {
		c.Seed = last.Suite.Seed
		return
	}
	var programs []string
	for _, s := range class {
		if len(s.Source.Files) > 0 {
			programs = append(programs, s.Source.Hash())
		}
	}
	slices.Sort(programs)
	programs = slices.Compact(programs)
	if len(programs) < 2 && shard == nil {
		programs = append(programs, rand.Text()) // a lone author knows the whole download
	}
	sum := sha256.Sum256([]byte(strings.Join(programs, " ")))
	c.Seed = binary.BigEndian.Uint64(sum[:])>>1 | 1 // within what the config's seed takes
}
