package gen

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"firejudge/judge/fire"
)

func generate(t testing.TB, family string, rows, cols Range, count int) []fire.Maze {
	t.Helper()
	mazes, err := Generate(Spec{Name: "test", Family: family, Rows: rows, Cols: cols, Count: count, Seed: 11624})
	if err != nil {
		t.Fatal(err)
	}
	if len(mazes) != count {
		t.Fatalf("%s: got %d mazes, want %d", family, len(mazes), count)
	}
	return mazes
}

func exactly(n int) Range { return Range{n, n} }

func TestEveryFamilyIsValidAtEverySize(t *testing.T) {
	for _, f := range Families() {
		sizes := [][2]int{{f.MinSide, fire.MaxSide}, {fire.MaxSide, f.MinSide}, {100, 100}, {127, 258}}
		for rows := f.MinSide; rows <= 26; rows++ {
			for cols := f.MinSide; cols <= 26; cols++ {
				sizes = append(sizes, [2]int{rows, cols})
			}
		}
		for _, size := range sizes {
			mazes := generate(t, f.Name, exactly(size[0]), exactly(size[1]), 3)
			if _, err := fire.Parse(f.Name, bytes.NewReader(fire.Input(mazes))); err != nil {
				t.Fatalf("size %v: %v", size, err)
			}
			for _, m := range mazes {
				if got := [2]int{m.Rows, m.Cols}; got != size {
					t.Fatalf("%s: got size %v, want %v", f.Name, got, size)
				}
			}
		}
	}
}

// A change here changes every suite that uses the family, and with it the marks
// that a rerun gives.
func TestMazesArePinned(t *testing.T) {
	want := map[string]string{
		"blaze":      "7d69892d1172",
		"border":     "eab52e787d72",
		"carry-over": "99ae970e94c7",
		"chase":      "c4636b90f14a",
		"crowd":      "c0630e26468d",
		"crown":      "e6dd4b404301",
		"detour":     "4e6430ac06bf",
		"echo":       "f2dc6268f7cb",
		"embers":     "3b95f87c5ab7",
		"far-end":    "d3138a22aafb",
		"flood":      "65011cd92e45",
		"fuse":       "9efdf894e97d",
		"inferno":    "1ab3fa773bb9",
		"labyrinth":  "95907ab2f93a",
		"late-lead":  "2c09e8ebf1a7",
		"late-tie":   "8fad9fd41017",
		"meadow":     "ab5feb1f3227",
		"mixed":      "290adcb5a2cf",
		"outskirts":  "0175cd13e971",
		"pursuit":    "c9c89e8df868",
		"race":       "40e4a3a0d170",
		"random":     "e3d4b22bbf86",
		"relay":      "216825abfdd6",
		"sealed":     "562417dff8bc",
		"staircase":  "1306d403714a",
		"tree":       "31423dba1bde",
	}
	got := map[string]string{}
	for _, f := range Families() {
		side := Range{f.MinSide, 120}
		sum := sha256.Sum256(fire.Input(generate(t, f.Name, side, side, 20)))
		got[f.Name] = fmt.Sprintf("%x", sum[:6])
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("hashes (-want +got):\n%s", diff)
	}
}

func TestSeedAndNameEachChangeTheMazes(t *testing.T) {
	input := func(name string, seed uint64) string {
		mazes, err := Generate(Spec{name, "random", exactly(9), exactly(9), 5, seed})
		if err != nil {
			t.Fatal(err)
		}
		return string(fire.Input(mazes))
	}
	base := input("a", 1)
	if input("b", 1) == base {
		t.Error("another name gave the same mazes")
	}
	if input("a", 2) == base {
		t.Error("another seed gave the same mazes")
	}
}

func TestRefusalsSayWhatToWrite(t *testing.T) {
	five := exactly(5)
	for want, s := range map[string]Spec{
		`unknown family "rcae"; write one of random, border, sealed, race,`:         {Family: "rcae", Rows: five, Cols: five, Count: 1},
		"rows 0 is out of range; write sizes from 1 to 1000":                        {Family: "random", Cols: five, Count: 1},
		"cols 5-1001 is out of range; write sizes from 3 to 1000":                   {Family: "race", Rows: five, Cols: Range{5, 1001}, Count: 1},
		"rows 8-3 runs backwards; write 3-8":                                        {Family: "race", Rows: Range{8, 3}, Cols: five, Count: 1},
		"cols 2-8 is too small for family race; write sizes from 3 to 1000":         {Family: "race", Rows: five, Cols: Range{2, 8}, Count: 1},
		"count 0 is out of range for mazes of up to 5 by 5; write 1 to":             {Family: "race", Rows: five, Cols: five},
		"count 251 is out of range for mazes of up to 1000 by 1000; write 1 to 250": {Family: "race", Rows: exactly(1000), Cols: exactly(1000), Count: 251},
	} {
		if _, err := Generate(s); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, f := range Families() {
		for _, side := range []int{8, fire.MaxSide} {
			b.Run(fmt.Sprintf("%s/%d", f.Name, side), func(b *testing.B) {
				const count = 10
				for b.Loop() {
					generate(b, f.Name, exactly(side), exactly(side), count)
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*count), "µs/maze")
			})
		}
	}
}
