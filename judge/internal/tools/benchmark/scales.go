package main

import (
	"fmt"
	"time"
)

// scales compare a large job against a tenth of it, times ten, so that a ratio of 1
// or more means that time grows no faster than the job.
var scales = []benchmark{
	{"Scale: 10,000 cases, beside 1,000 times ten", func(w *workspace) comparison {
		w.trivial()
		return tenfold(1000, func(n int) func() time.Duration {
			cases := w.tinyCases(n)
			return func() time.Duration {
				return w.firejudge("one.c", "--cases", cases, "--fresh",
					"--json", "r.json", "--html", "r.html", "--junit", "r.xml")
			}
		})
	}},
	{"Scale: grading 3,000 submissions in C on 30 cases, beside 300 times ten", func(w *workspace) comparison {
		w.trivial()
		cases := w.tinyCases(30)
		source := w.read("solutions/accepted/shared_queue.c")
		return tenfold(300, func(n int) func() time.Duration {
			return func() time.Duration {
				class := w.uniqueName("class")
				for i := range n {
					w.write(fmt.Sprintf("%s/student-%04d/fire.c", class, i), source+"int "+w.uniqueName("unique")+";\n")
				}
				return w.firejudge("grade", class, "--cases", cases, "--out", w.uniqueName("graded"))
			}
		})
	}},
}

func tenfold(tenth int, job func(n int) func() time.Duration) comparison {
	small := job(tenth)
	return comparison{job(10 * tenth), func() time.Duration { return 10 * small() }}
}
