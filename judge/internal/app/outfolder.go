package app

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"firejudge/judge"
	"firejudge/judge/internal/files"
	"firejudge/judge/internal/grading/gradebook"
	"firejudge/judge/internal/grading/marks"
	"firejudge/judge/internal/report"
	"firejudge/judge/internal/report/html"
	"firejudge/judge/internal/saved"
)

// Destination is where marks go.
type Destination struct {
	Out, Gradebook, Column string
	MaxMark                float64 // 0 if the teacher gave none
	Overwrite              bool    // replace marks that firejudge did not write
}

// course reads the gradebook, if there is one.
func (d Destination) course() (marks.Course, error) {
	course := marks.Course{MaxMark: d.MaxMark, Overwrite: d.Overwrite}
	switch {
	case math.IsNaN(d.MaxMark), d.MaxMark < 0, d.MaxMark > 1e6:
		return course, fmt.Errorf("--max-mark is %g; give a number above 0, up to a million", d.MaxMark)
	case d.Gradebook == "" && d.Column != "":
		return course, errors.New("--column names a column of the gradebook; give --gradebook too")
	case d.Gradebook == "" && d.Overwrite:
		return course, errors.New("--overwrite replaces marks in the gradebook; give --gradebook too")
	case d.Gradebook == "":
		return course, nil
	}
	book, err := gradebook.Read(d.Gradebook, d.Column)
	if err != nil {
		return course, err
	}
	course.Book = book
	return course, book.SetMax(d.MaxMark)
}

// outFolder is the output folder of a grading, locked against other judges, with
// the gradebook and the grading that it already holds.
type outFolder struct {
	marks.Course
	dir  string
	lock *flock.Flock
}

func openFolder(d Destination, shard *saved.Shard) (*outFolder, error) {
	course, err := d.course()
	if err != nil {
		return nil, files.BadInput(err)
	}
	f := &outFolder{Course: course, dir: d.Out, lock: flock.New(filepath.Join(d.Out, ".lock"))}
	if err := os.MkdirAll(d.Out, 0o777); err != nil {
		return nil, files.BadInputf("cannot make the folder %s: %w; choose another --out", d.Out, files.Cause(err))
	}
	if free, err := f.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot write in %s: %w", d.Out, err)
	} else if !free {
		return nil, files.BadInputf("another firejudge is grading into %s; wait for it, or choose another --out", d.Out)
	}
	err = files.BadInput(f.readEarlier(shard))
	if err == nil {
		err = f.guard(d.Gradebook)
	}
	if err != nil {
		f.close()
		return nil, err
	}
	return f, nil
}

// guard refuses to write over a file of the teacher's that has the name of one of ours.
func (f *outFolder) guard(export string) error {
	outputs := []Output{
		{f.path(report.GradesFile), gradesFormat, "--out"},
		{f.path(report.PageFile), HTMLFormat, "--out"},
	}
	if f.Book == nil {
		return Guard(nil, outputs...)
	}
	// A gradebook looks like any other, so it is ours only beside a grading that made one.
	// A first grading that was killed has left its grades.csv, which is written before.
	format := Format{name: "a gradebook that firejudge filled"}
	if f.Earlier == nil && f.has(report.GradesFile) || f.Earlier != nil && f.Earlier.Grading.Column != "" {
		format.extensions = []string{".csv"}
	}
	outputs = append(outputs,
		Output{f.path(report.GradebookFile), format, "--out"},
		Output{f.path(report.UploadFile), format, "--out"})
	// The last filled gradebook may serve as the export, since all that it holds is written again.
	if info, err := os.Stat(export); err == nil && f.Earlier != nil && int64(len(f.Book.Fill(nil))) >= info.Size() {
		return Guard(nil, outputs...)
	}
	return Guard([]string{export}, outputs...)
}

func (f *outFolder) close() { _ = f.lock.Close() }

func (f *outFolder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// readEarlier refuses a folder that holds other work, whose marks would be lost or mixed in.
func (f *outFolder) readEarlier(shard *saved.Shard) (err error) {
	f.Earlier, err = saved.Read(f.path(report.ResultsFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("%w, or move it away to grade afresh", err)
	}
	if err := f.CheckContinues(shard); err != nil {
		return fmt.Errorf("%s %w", f.dir, err)
	}
	return nil
}

// publish writes each file whole, and the record last: until then, a grading that
// is killed still counts the one before as the last.
func (f *outFolder) publish(record *saved.Record) (*Graded, error) {
	if err := f.CheckKeeps(record); err != nil {
		return nil, files.BadInputf("%s %w; choose another --out", f.dir, err)
	}
	entries := f.PrepareUpload(record)
	graded := &Graded{Record: record, Regrade: f.Earlier != nil, Changes: f.Changes(record)}
	files.Sweep(f.dir, 0)
	files.Sweep(f.path(marks.FeedbackFolder), 0)
	var g errgroup.Group
	g.SetLimit(judge.CPUs())
	write := func(name string, format func(io.Writer, *saved.Record) error) error {
		return files.Write(f.path(name), func(w io.Writer) error { return format(w, record) })
	}
	g.Go(func() error { return write(report.GradesFile, report.Grades) })
	g.Go(func() error { return write(report.PageFile, html.Report) })
	results := record.ByName()
	students, stale := f.Pages(record, f.has)
	for _, s := range students {
		g.Go(func() error {
			return write(s.Page, func(w io.Writer, r *saved.Record) error {
				return html.Feedback(w, r, &s, results[s.Result])
			})
		})
	}
	for _, page := range stale {
		_ = os.Remove(f.path(page)) // the teacher may have moved it already
	}
	if err := g.Wait(); err != nil {
		return nil, err
	}
	marksFile, err := f.writeGradebook(entries)
	if err != nil {
		return nil, err
	}
	graded.MarksFile = marksFile
	saveRecord := func(w io.Writer) error { return report.JSON(w, record) }
	return graded, files.WriteDurably(f.path(report.ResultsFile), saveRecord)
}

// writeGradebook writes the filled gradebook, and the part of it that an LMS should
// be given. It returns the name of the file that the teacher needs.
func (f *outFolder) writeGradebook(entries map[string]gradebook.Entry) (name string, err error) {
	if f.Book == nil {
		return report.GradesFile, nil
	}
	if err := files.WriteBytes(f.path(report.GradebookFile), f.Book.Fill(entries)); err != nil {
		return "", err
	}
	upload := f.Book.Upload(entries)
	if upload == nil {
		return report.GradebookFile, nil
	}
	return report.UploadFile, files.WriteBytes(f.path(report.UploadFile), upload)
}

func (f *outFolder) has(name string) bool {
	_, err := os.Stat(f.path(name))
	return err == nil
}
