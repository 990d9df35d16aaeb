package report_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"firejudge/judge/internal/report"
	"firejudge/judge/internal/saved"
)

// Whatever file is accepted as saved results can be merged and rendered.
func FuzzSavedResults(f *testing.F) {
	var whole bytes.Buffer
	if err := report.JSON(&whole, record()); err != nil {
		f.Fatal(err)
	}
	f.Add(whole.Bytes())
	for _, seed := range []string{
		`{"schema":1,"results":[{}]}`,
		`{"schema":1,"results":[{"verdict":"CE","expected":["AC"]}],"shard":{"index":1,"count":1}}`,
		`{"schema":1,"results":[{"name":"a","verdict":"WA","expected":["AC"],"cases":[{}],` +
			`"counterexample":{"input":"1\n2 2\nJ"}}],"baseline":{"changes":[{"name":"a","fails":true}]}}`,
		`{"schema":1,"suite":{"groups":[{}],"cases":[{}]},"results":[{"name":"a"}],` +
			`"grading":{"students":[{"result":"a","mark":1},{"id":"b","result":"none"}]}}`,
		"\xef\xbb\xbf" + `{"schema":1,"results":[]}` + "\r\n",
	} {
		f.Add([]byte(seed))
	}
	file := filepath.Join(f.TempDir(), "results.json")
	f.Fuzz(func(t *testing.T, text []byte) {
		if err := os.WriteFile(file, text, 0o600); err != nil {
			t.Fatal(err)
		}
		r, err := saved.Read(file)
		if err == nil {
			r, err = saved.Merge([]saved.Part{{Record: r}})
		}
		if err != nil {
			return
		}
		render(t, report.JUnit, r)
		render(t, report.Markdown, r)
		render(t, func(w io.Writer, r *saved.Record) error {
			_, err := io.WriteString(w, report.Plain.Text(r))
			return err
		}, r)
		if r.Grading != nil {
			render(t, report.Grades, r)
		}
	})
}
