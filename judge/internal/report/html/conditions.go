package html

import (
	"strconv"

	"github.com/docker/go-units"
)

// conditions says what the programs were judged under, given the CPU time allowed.
func (p *page) conditions(cpuMS float64) {
	suite := &p.record.Suite
	limits := p.record.Limits
	item := func(name, value string) { p.add(`<div><dt>{}</dt><dd>{}</dd></div>`, name, value) }
	size := func(kib int64) string {
		return units.CustomSize("%.4g %s", float64(kib), 1024, []string{"KiB", "MiB", "GiB"})
	}
	p.add(`<dl class="conditions">`)
	item("Cases", strconv.Itoa(len(suite.Cases)))
	item("CPU", number(cpuMS/1000)+" s")
	item("Memory", size(limits.MemoryKiB))
	item("Output", size(limits.OutputKiB))
	item("Compare", suite.Compare)
	item("Sandbox", string(p.record.Isolation))
	if !p.forAuthor { // with the seed, a student could generate the hidden cases
		item("Seed", strconv.FormatUint(suite.Seed, 10))
	}
	p.add(`<div><dt>Suite</dt><dd title="{}">{}</dd></div></dl>`, suite.Hash, short(suite.Hash))
}
