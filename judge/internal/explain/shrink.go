package explain

import (
	"errors"
	"iter"
	"slices"
	"sort"
)

// A Symptom is a way of failing, or the zero value. Shrinking keeps to one, so that the
// small input shows the same mistake as the large one.
type Symptom struct {
	Kind  Kind
	Crash Crash // if it Crashed
	Class int   // if it is Wrong: a problem may tell sorts of wrong answer apart
}

// Kind is what a symptom is, in broad terms.
type Kind int

// The kinds of symptom.
const (
	None      Kind = iota
	Stopped        // at a limit
	Crashed        // by a signal or with a status
	Malformed      // the output is not one answer for each item
	Wrong
)

// An Observation is how a program failed on a list of items.
type Observation struct {
	Symptom           // the first
	Each    []Symptom // by item, or nil if the output cannot be matched to the items
}

// Failed reports whether there is any symptom.
func (s Symptom) Failed() bool { return s.Kind != None }

// Findings are what shrinking learns beside the input.
type Findings struct {
	Leaks      bool // state carries over: the last item fails only after those before it
	Erratic    bool // one input gave different results
	Unfinished bool // time ran out; there may be a smaller input
}

// A Reducer shrinks an input that is a list of items. It drops the items that the
// failure does not need, and then makes each of the rest smaller.
type Reducer[Item any] struct {
	// Observe runs the program. For items that make no valid input it reports no symptom.
	Observe func([]Item) (Observation, error)
	Size    func(...Item) int
	// Passes each yield items that are smaller or plainer than the one given, boldest first.
	Passes []func(Item) iter.Seq[Item]
	// Together, if set, yields the items all made smaller at once, for a failure that needs them to match.
	Together func([]Item) iter.Seq[[]Item]
	// Replace, if set, offers the search fresh inputs before the passes begin.
	Replace func(*Search[Item])
	// Batch is zero unless items are independent, so that one run can try many.
	Batch Batch
}

// Batch bounds the candidates that one run tries.
type Batch struct {
	Items, Size int // the most that fit within the limits
	Worthwhile  int // the size at which solving takes longer than starting the process
}

// A Search is a Reducer at work. After the first error every input seems to pass, so
// that every loop ends by itself.
type Search[Item any] struct {
	Best    []Item // the smallest input so far that has the symptom
	reducer Reducer[Item]
	symptom Symptom
	err     error
}

// Shrink looks for the smallest input on which the program fails as it does on these
// items. It returns none if the failure would not repeat.
func (r Reducer[Item]) Shrink(items []Item) ([]Item, Findings, error) {
	s := &Search[Item]{reducer: r}
	var found Findings
	const tries = 4
	for try := 0; try < tries && !s.symptom.Failed() && !s.Ended(); try++ {
		s.symptom, s.Best = s.firstFailure(items)
		found.Erratic = try > 0 && !s.Ended()
	}
	if !s.symptom.Failed() || s.symptom.Kind == Stopped {
		return nil, found, Fault(s.err)
	}
	// Where a program reads ahead, the items after the wrong answer matter too.
	if len(s.Best) < len(items) && !s.failsAlike(s.Best) {
		s.Best = items
	}
	s.Best = s.isolate(s.Best)
	found.Leaks = s.leaks()
	if r.Replace != nil {
		r.Replace(s)
	}
	s.Simplify()
	if !s.Ended() {
		found.Leaks = s.leaks()
	}
	found.Unfinished = s.Ended()
	return s.Best, found, Fault(s.err)
}

// Fault returns an error from running the program, unless it says only that the budget is used.
func Fault(err error) error {
	if errors.Is(err, ErrBudgetUsed) {
		return nil
	}
	return err
}

// Ended reports whether the program can be run no more.
func (s *Search[Item]) Ended() bool { return s.err != nil }

func (s *Search[Item]) observe(items []Item) (o Observation) {
	if !s.Ended() {
		o, s.err = s.reducer.Observe(items)
	}
	if s.Ended() {
		return Observation{}
	}
	return o
}

// firstFailure returns the first symptom, and the items that can have played a part in it.
func (s *Search[Item]) firstFailure(items []Item) (Symptom, []Item) {
	o := s.observe(items)
	if i := slices.IndexFunc(o.Each, Symptom.Failed); i >= 0 {
		items = items[:i+1]
	}
	return o.Symptom, items
}

func (s *Search[Item]) failsAlike(items []Item) bool { return s.observe(items).Symptom == s.symptom }

func (s *Search[Item]) leaks() bool {
	last := len(s.Best) - 1
	if last == 0 || s.reducer.Batch.Items == 0 || s.symptom.Kind == Malformed {
		return false
	}
	return !s.observe(s.Best[last:]).Failed() && !s.observe(s.Best[:last]).Failed() && !s.Ended()
}

// isolate drops the items that a failing input can do without.
func (s *Search[Item]) isolate(items []Item) []Item {
	for keep := 1; keep <= 2 && keep < len(items); keep++ {
		if tail := items[len(items)-keep:]; s.failsAlike(tail) {
			return tail
		}
	}
	// Where hundreds are all needed, proving that of each would take too long.
	const mostPieces = 16
	for size := (len(items) + 1) / 2; size*mostPieces >= len(items) && size > 0; size /= 2 {
		for end := len(items); end > 0 && len(items) > 1; end -= size {
			if rest := slices.Concat(items[:max(0, end-size)], items[end:]); len(rest) > 0 && s.failsAlike(rest) {
				items = rest
			}
		}
	}
	return items
}

// Offer tries another whole input, and keeps the part that has the symptom if that is smaller than Best.
func (s *Search[Item]) Offer(items []Item) {
	symptom, items := s.firstFailure(items)
	if symptom != s.symptom || !s.failsAlike(items) {
		return
	}
	if few := s.isolate(items); s.reducer.Size(few...) < s.reducer.Size(s.Best...) {
		s.Best = few
	}
}

// FirstFailing returns the index of the first item that has the symptom alone, or -1.
// Trying many to a process is what makes shrinking quick where a runtime starts slowly.
func (s *Search[Item]) FirstFailing(items []Item) int {
	if len(items) == 1 && s.failsAlike(items) {
		return 0
	}
	if len(items) <= 1 || s.Ended() {
		return -1
	}
	if batch := s.reducer.Batch; len(items) <= batch.Items && s.reducer.Size(items...) <= batch.Size {
		each := s.observe(items).Each
		for i, symptom := range each {
			if symptom == s.symptom && s.failsAlike(items[i:i+1]) {
				return i
			}
		}
		if each != nil { // after a crash there is no answer for each item, and halving finds the one
			return -1
		}
	}
	half := len(items) / 2
	if i := s.FirstFailing(items[:half]); i >= 0 {
		return i
	}
	if i := s.FirstFailing(items[half:]); i >= 0 {
		return half + i
	}
	return -1
}

// Simplify applies the passes to each item of Best, if they are few, for as long as the symptom stays.
func (s *Search[Item]) Simplify() {
	const mostItems = 4
	for progress := len(s.Best) <= mostItems; progress && !s.Ended(); {
		progress = false
		for s.improveTogether() {
			progress = true
		}
		for i := range s.Best {
			for _, pass := range s.reducer.Passes {
				for s.Improve(i, pass(s.Best[i])) {
					progress = true
				}
			}
		}
	}
}

func (s *Search[Item]) improveTogether() bool {
	if len(s.Best) == 1 || s.reducer.Together == nil {
		return false
	}
	for items := range s.reducer.Together(s.Best) {
		if s.failsAlike(items) {
			s.Best = items
			return true
		}
	}
	return false
}

// Repeat replaces Best by the fewest copies of an item that have the symptom, if as many as Best holds have it.
func (s *Search[Item]) Repeat(item Item) bool {
	copies := slices.Repeat([]Item{item}, len(s.Best))
	if !s.failsAlike(copies) {
		return false
	}
	last := sort.Search(len(copies)-1, func(i int) bool { return s.failsAlike(copies[:i+1]) })
	s.Best = copies[:last+1]
	return true
}

// Improve puts the first candidate that keeps the symptom in the place of item i of Best.
func (s *Search[Item]) Improve(i int, candidates iter.Seq[Item]) bool {
	var batch []Item
	size := 0
	flush := func() bool {
		found := s.FirstFailing(batch)
		if found >= 0 {
			s.Best = batch[found : found+1]
		}
		batch = nil
		size = 0
		return found >= 0
	}
	for candidate := range candidates {
		if s.Ended() {
			return false
		}
		if len(s.Best) > 1 { // in a batch, the other candidates would leak into it
			with := slices.Clone(s.Best)
			with[i] = candidate
			if s.failsAlike(with) {
				s.Best = with
				return true
			}
			continue
		}
		batch = append(batch, candidate)
		size += s.reducer.Size(candidate)
		full := size > s.reducer.Batch.Worthwhile || len(batch) >= s.reducer.Batch.Items
		if full && flush() {
			return true
		}
	}
	return flush()
}
