package workflow

import (
	"cmp"
	"errors"
	"fmt"

	"firejudge/judge"
)

// Merge reads saved results and joins them into one record.
func Merge(files []string) (*judge.Record, error) {
	parts := make([]judge.Part, len(files))
	for i, file := range files {
		record, err := judge.ReadRecord(file)
		if err != nil {
			return nil, BadInput(err)
		}
		parts[i] = judge.Part{File: file, Record: record}
	}
	record, err := judge.Merge(parts)
	return record, BadInput(err)
}

// Publish writes a saved grading out as Grade does.
func Publish(record *judge.Record, d Destination) (*Graded, error) {
	g := record.Grading
	if g == nil {
		return nil, BadInput(errors.New("these are the results of a run, so there are no marks for --out; ask for --html or --json"))
	}
	if d.MaxMark != 0 && d.MaxMark != g.MaxMark {
		return nil, BadInput(fmt.Errorf("these marks are out of %g, not %g; give --max-mark to grade", g.MaxMark, d.MaxMark))
	}
	if d.Gradebook != "" {
		d.Column = cmp.Or(d.Column, g.Column)
	}
	out, err := openFolder(d, nil)
	if err != nil {
		return nil, err
	}
	defer out.close()
	if b := out.Book; b != nil && (b.Column != g.Column || b.Max > 0 && b.Max != g.MaxMark) {
		return nil, BadInput(fmt.Errorf("these marks were not made for the column %q of %s; give every shard this --gradebook and --column", b.Column, d.Gradebook))
	}
	return out.publish(record)
}
