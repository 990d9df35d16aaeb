package regression

import (
	"math/rand/v2"
	"testing"
)

// The ranks are those of the sign test's tables.
func TestIntervalDropsAsManyAsTheTablesSay(t *testing.T) {
	for n, rank := range map[int]float64{6: 1, 8: 1, 9: 2, 10: 2, 12: 3, 20: 6, 100: 40} {
		values := make([]float64, n)
		for i := range values {
			values[i] = float64(n - i)
		}
		if low, high := medianInterval(values); low != rank || high != float64(n)+1-rank {
			t.Errorf("of %d values the interval is %v to %v, want it from rank %v", n, low, high, rank)
		}
	}
}

func TestEqualVariantsAreNoiseAndUnequalOnesAreNot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const trials = 500
	mistaken, missed := 0, 0
	for range trials {
		samples := make([]sample, 3)
		for range 10 {
			load := 1 + random.Float64() // shared by a round
			for v, cost := range []float64{10, 10, 15} {
				samples[v].ms = append(samples[v].ms, cost*load*(1+random.ExpFloat64()/20))
			}
		}
		places := rank("", []Variant{{Name: "a"}, {Name: "twin"}, {Name: "slow"}}, samples).Places
		if !places[1].Noise() {
			mistaken++
		}
		if places[2].Name != "slow" || places[2].Noise() {
			missed++
		}
	}
	if mistaken > trials/20 || missed > 0 {
		t.Errorf("in %d trials, twins differed %d times, and a variant 1.5 times slower was missed %d times",
			trials, mistaken, missed)
	}
}
