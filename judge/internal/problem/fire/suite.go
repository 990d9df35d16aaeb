package fire

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/fire"
	"firejudge/judge/internal/config"
	"firejudge/judge/internal/files"
	"firejudge/judge/internal/problem"
	"firejudge/judge/internal/problem/fire/gen"
)

// Answer returns the mazes as a case: in canonical form, with the reference's answers.
func Answer(mazes []fire.Maze) judge.Data {
	return judge.Data{Input: fire.Input(mazes), Answer: fire.Output(mazes)}
}

// A draft is a case that has not been read or generated yet.
type draft struct {
	judge.Case
	make func() (judge.Data, error)
	key  string // if it has one, the case is cached under it
}

// Cases returns the stored cases and then the generated ones.
func (p Problem) Cases() (*judge.Suite, error) {
	suite, err := p.assemble()
	return suite, files.BadInput(err)
}

func (p Problem) assemble() (*judge.Suite, error) {
	drafts, err := p.storedDrafts()
	if err != nil {
		return nil, err
	}
	if p.Only == "" {
		for _, g := range p.Config.Generated {
			drafts = append(drafts, generatedDraft(g, p.Config))
		}
	}
	if len(drafts) == 0 {
		return nil, fmt.Errorf("no cases: there is no .in file under %s", cmp.Or(p.Only, "the config's cases, and none is generated"))
	}
	s := &judge.Suite{Problem: Name, Seed: p.Config.Seed, Checker: p.checker(), Cases: make([]judge.Case, len(drafts))}
	named := map[string]bool{}
	for _, d := range drafts {
		if named[d.Name] {
			return nil, fmt.Errorf("two cases are named %q; rename one", d.Name)
		}
		named[d.Name] = true
	}
	shelf := &shelf{cache: p.Cache}
	err = judge.PrepareCases(len(drafts), func(i int) (err error) {
		s.Cases[i], err = shelf.finish(drafts[i])
		return err
	})
	if err != nil {
		return nil, err
	}
	s.Groups, err = problem.AssignGroups(s.Cases, p.Config.Groups)
	return s, err
}

func generatedDraft(g config.Generated, c *config.Config) draft {
	if g.Seed == 0 || g.Seed == c.Published {
		g.Seed = c.Seed
	}
	for _, f := range gen.Families() {
		if f.Name == g.Family {
			g.Why = cmp.Or(g.Why, f.Purpose)
		}
	}
	practice := func(n int) (judge.Data, error) { return Practice(g.Spec, n) }
	return draft{
		Case: judge.Case{Name: g.Name, Family: g.Family, Purpose: g.Why, Practice: practice},
		make: func() (judge.Data, error) { return generate(g.Spec) },
		key:  cache.Key("case", fmt.Sprint(g.Spec)),
	}
}

// Practice returns the nth input that is like a generated case, and in no suite.
func Practice(s gen.Spec, n int) (judge.Data, error) {
	s.Name = "practice: " + s.Name // no case's name may hold a colon
	s.Seed = uint64(n)
	return generate(s)
}

func generate(s gen.Spec) (judge.Data, error) {
	mazes, err := gen.Generate(s)
	return Answer(mazes), err
}

// shelf keeps cases in memory while there is room. The rest are made again
// whenever they are run.
type shelf struct {
	cache *cache.Cache
	used  atomic.Int64
}

const shelfSize = 48 << 20

func (s *shelf) finish(d draft) (judge.Case, error) {
	var (
		mu   sync.Mutex
		kept *judge.Data
	)
	d.Load = func() (judge.Data, error) {
		mu.Lock()
		defer mu.Unlock()
		if kept != nil {
			return *kept, nil
		}
		data, err := s.make(d)
		if err != nil {
			return data, err
		}
		if d.Hash == "" {
			d.Hash = data.Hash()
		} else if d.key == "" && d.Hash != data.Hash() {
			return data, errors.New("its file changed during the run")
		}
		if size := int64(len(data.Input) + len(data.Answer)); s.used.Add(size) <= shelfSize {
			kept = &data
		} else {
			s.used.Add(-size)
		}
		return data, nil
	}
	if d.key != "" {
		// With its hash known, a case is not needed until something has to run on it.
		d.Hash, _ = cache.Load[string](s.cache, d.key+" hash")
		if d.Hash != "" {
			return d.Case, nil
		}
	}
	_, err := d.Load()
	if err == nil && d.key != "" {
		cache.Save(s.cache, d.key+" hash", d.Hash)
	}
	return d.Case, err
}

func (s *shelf) make(d draft) (judge.Data, error) {
	if d.key == "" {
		return d.make()
	}
	if data, found := cache.Load[judge.Data](s.cache, d.key); found {
		return data, nil
	}
	data, err := d.make()
	if err == nil {
		cache.Save(s.cache, d.key, data)
	}
	return data, err
}
