package report

import (
	"encoding/json"
	"io"

	"firejudge/judge/internal/saved"
)

// JSON writes the record itself.
func JSON(w io.Writer, record *saved.Record) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(record)
}
