package saved

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"firejudge/judge"
	"firejudge/judge/internal/files"
)

// maxRecordSize is the most bytes that a saved record may have.
const maxRecordSize = 512 << 20

// Read reads a file that --json or grade wrote.
func Read(file string) (*Record, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, files.Unreadable(file, err)
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > maxRecordSize {
		return nil, fmt.Errorf("%s is larger than %d MiB, the limit for saved results; "+
			"report on fewer solutions at a time", file, maxRecordSize>>20)
	}
	record, err := decodeRecord(io.LimitReader(f, maxRecordSize))
	if err != nil {
		return nil, fmt.Errorf("%s %w", file, err)
	}
	return record, nil
}

func decodeRecord(r io.Reader) (*Record, error) {
	record := new(Record)
	text, err := io.ReadAll(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	if err == nil {
		err = json.Unmarshal(text, record)
	}
	switch s := record.Shard; {
	case record.Schema > judge.Schema:
		return nil, fmt.Errorf("has schema %d, from a later firejudge; upgrade to read it", record.Schema)
	case err != nil:
	case record.Schema < 1 || record.Results == nil:
		err = errors.New("it has no schema or no results")
	case s != nil && (s.Index < 1 || s.Index > s.Count):
		err = errors.New("its shard is out of range")
	}
	if err != nil {
		return nil, fmt.Errorf("is not whole firejudge results (%w); name a file that --json or grade wrote", err)
	}
	return record, nil
}
