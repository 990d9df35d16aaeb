package regression

import (
	"cmp"
	"math"
	"slices"
)

// MinRounds is the fewest rounds that give a 95% interval.
const MinRounds = 6

// A ratio this near to 1 is noise whatever its interval: where code happens to
// lie in memory moves a time by as much, and does so in every round.
const negligible = 0.05

// Ranking is the variants on one family of cases, fastest first.
type Ranking struct {
	Family string
	Places []Place
}

// Place is one variant's figures. The ratios are to the fastest variant.
type Place struct {
	Name             string
	MS               float64 // the median round
	MemoryKiB        int64
	Ratio, Low, High float64 // the median, and its 95% confidence interval
}

// Noise reports whether the difference from the fastest could be chance.
func (p Place) Noise() bool { return p.Low <= 1 || p.Ratio < 1+negligible }

func rank(family string, variants []Variant, samples []sample) Ranking {
	fastest := slices.MinFunc(samples, func(a, b sample) int { return cmp.Compare(median(a.ms), median(b.ms)) })
	r := Ranking{Family: family}
	for v, s := range samples {
		ratios := make([]float64, len(s.ms))
		for round, ms := range s.ms {
			const tick = 0.001 // a run can be too short to measure
			ratios[round] = max(ms, tick) / max(fastest.ms[round], tick)
		}
		low, high := medianInterval(ratios)
		r.Places = append(r.Places, Place{variants[v].Name, median(s.ms), s.kib, median(ratios), low, high})
	}
	slices.SortStableFunc(r.Places, func(a, b Place) int { return cmp.Compare(a.MS, b.MS) })
	return r
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

// medianInterval assumes nothing of how times are spread. Each value falls below
// the true median as a coin falls heads, so it drops from each end as many values
// as leave at most a 2.5% chance that the median is beyond that end.
func medianInterval(values []float64) (low, high float64) {
	sorted := slices.Sorted(slices.Values(values))
	n := len(values)
	exactly := math.Pow(0.5, float64(n)) // the chance that exactly this many are below
	dropped := 0
	for atMost := exactly; ; dropped++ {
		exactly *= float64(n-dropped) / float64(dropped+1)
		atMost += exactly
		if atMost > 0.025 {
			return sorted[dropped], sorted[n-1-dropped]
		}
	}
}
