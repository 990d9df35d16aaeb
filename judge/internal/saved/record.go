// Package saved is the results file: the engine's record, with what grading, shards
// and baselines add to it. Every report is made from a Record alone.
package saved

import "firejudge/judge"

// Record is all that is known of a run or a grading.
type Record struct {
	judge.Record
	Shard    *Shard    `json:"shard,omitempty"`
	Baseline *Baseline `json:"baseline,omitempty"`
	Grading  *Grading  `json:"grading,omitempty"` // only from grading a class
}
