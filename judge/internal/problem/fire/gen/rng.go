package gen

import (
	"hash/fnv"
	"math/bits"
)

// rng is SplitMix64, spelled out so that no Go release can change the mazes.
type rng struct{ state uint64 }

func newRNG(seed uint64, name string) *rng {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	// Scrambling the seed first keeps it from cancelling a change in the name.
	rnd := &rng{seed}
	rnd.state = rnd.next() ^ hash.Sum64()
	return rnd
}

func (rnd *rng) next() uint64 {
	rnd.state += 0x9e3779b97f4a7c15
	z := rnd.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (rnd *rng) below(n int) int {
	high, _ := bits.Mul64(rnd.next(), uint64(n))
	return int(high)
}

// between returns a number from low to high, both included.
func (rnd *rng) between(low, high int) int { return low + rnd.below(high-low+1) }

// upTo returns a number from 0 to most, both included.
func (rnd *rng) upTo(most int) int { return rnd.below(most + 1) }

func (rnd *rng) within(r Range) int { return rnd.between(r.Min, r.Max) }

func (rnd *rng) oneIn(n int) bool { return rnd.below(n) == 0 }

// scatter turns about the given percentage of the squares into one kind.
func (rnd *rng) scatter(squares []byte, kind byte, percent int) {
	threshold := percent * 256 / 100
	var draw uint64
	for i, square := range squares {
		if i%8 == 0 {
			draw = rnd.next()
		}
		// A mask, since a branch that goes at random is several times slower.
		mask := byte((int(byte(draw)) - threshold) >> 8)
		squares[i] = square&^mask | kind&mask
		draw >>= 8
	}
}
