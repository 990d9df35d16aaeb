package html

import (
	"strconv"

	"firejudge/judge/internal/saved"
)

// classRemarks writes the notes on the upload, and every student's remarks. Like
// remarks, it is for the teacher's report alone.
func (p *page) classRemarks(rows []*row) {
	if p.record.Grading == nil {
		return
	}
	for _, note := range p.record.Grading.Notes {
		p.paragraph("Before you upload", note)
	}
	var remarked []*saved.Student
	for _, r := range rows {
		if r.student != nil && len(r.student.Remarks) > 0 {
			remarked = append(remarked, r.student)
		}
	}
	if len(remarked) == 0 {
		return
	}
	p.add(`<section><details><summary>Students with remarks ({})</summary><ul>`, strconv.Itoa(len(remarked)))
	for _, s := range remarked {
		for _, remark := range s.Remarks {
			p.add(`<li><b>{}</b>: {}</li>`, s.Label(), remark.Text)
		}
	}
	p.add(`</ul></details></section>`)
}

// remarks writes what the teacher should know of one student.
func (p *page) remarks(s *saved.Student) {
	if len(s.Remarks) == 0 {
		return
	}
	p.add(`<section><h2>Remarks</h2>`)
	for _, remark := range s.Remarks {
		p.paragraph("", capitalised(remark.Text))
	}
	p.add(`</section>`)
}
