package html

import "firejudge/judge/internal/saved"

// mark writes a student's mark, and whatever makes it differ from the points.
func (p *page) mark(s *saved.Student) {
	p.add(`<section class="mark"><p class="score">`)
	if s.Mark == nil {
		p.add(`<b class="none">No mark</b>`)
	} else if p.add(`<b>{}</b>`, saved.FormatMark(s.Mark)); p.record.Grading != nil {
		p.add(` out of {}`, saved.FormatMark(&p.record.Grading.MaxMark))
	}
	p.add(`</p>`)
	switch {
	case s.Overridden:
		p.add(`<p>The teacher set this mark.</p>`)
	case s.Kept:
		p.add(`<p>This mark is from an earlier grading, since the latest gave none.</p>`)
	case s.Penalty > 0 && s.Mark != nil:
		p.add(`<p>Handed in late: the program earned {} of the points, and the penalty takes {} of that.</p>`, percent(s.Share), percent(s.Penalty))
	case s.Late:
		p.add(`<p>Handed in late.</p>`)
	}
	if s.Excused {
		p.add(`<p>Excused from this assignment.</p>`)
	}
	if s.Note != "" {
		p.paragraph("From the teacher", s.Note)
	}
	p.add(`</section>`)
}

// standing says why there was no program to judge.
func (p *page) standing(s *saved.Student) {
	p.add(`<section><h2>{}</h2>`, capitalised(string(s.Standing)))
	switch s.Standing {
	case saved.NotSubmitted:
		p.add(`<p>No work was found for this assignment.</p>`)
	case saved.NoSource:
		p.add(`<p>None of the files is source code that the judge can build.</p>`)
	case saved.SeveralPrograms:
		p.add(`<p>The files hold more than one program, and the judge cannot tell which is meant. The teacher can choose one.</p>`)
	case saved.Unreadable:
		p.add(`<p>What was handed in could not be opened.</p>`)
	}
	if s.Reason != "" && !p.forAuthor { // it is advice for the teacher, and can name other students
		p.paragraph("", capitalised(s.Reason))
	}
	p.add(`</section>`)
}

func (p *page) files(s *saved.Student) {
	if len(s.Files) > 0 {
		p.add(`<section><h2>Files handed in</h2>`)
		p.fileList(s.Files, s.Result != "")
		p.add(`</section>`)
	}
}

// fileList accounts for files, of which those not skipped were judged if there was a program.
func (p *page) fileList(files []saved.FileNote, program bool) {
	p.add(`<ul class="files">`)
	for _, f := range files {
		p.add(`<li><code>{}</code> `, f.Name)
		if f.Skipped == "" && program {
			p.add(`<span class="good">✓ used</span></li>`)
		} else {
			p.add(`<span class="faint">not used`)
			p.addAny(`: {}`, f.Skipped)
			p.add(`</span></li>`)
		}
	}
	p.add(`</ul>`)
}
