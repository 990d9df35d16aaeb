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

// A lazyCase is a case that has not been read or generated yet.
type lazyCase struct {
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
	lazyCases, err := p.storedCases()
	if err != nil {
		return nil, err
	}
	if p.Only == "" {
		for _, g := range p.Config.Generated {
			lazyCases = append(lazyCases, generatedCase(g, p.Config))
		}
	}
	if len(lazyCases) == 0 {
		where := cmp.Or(p.Only, "the config's cases, and none is generated")
		return nil, fmt.Errorf("no cases: there is no .in file under %s", where)
	}
	s := &judge.Suite{Problem: Name, Seed: p.Config.Seed, Checker: p.checker(), Cases: make([]judge.Case, len(lazyCases))}
	named := map[string]bool{}
	for _, c := range lazyCases {
		if named[c.Name] {
			return nil, fmt.Errorf("two cases are named %q; rename one", c.Name)
		}
		named[c.Name] = true
	}
	loader := &loader{cache: p.Cache}
	err = judge.PrepareCases(len(lazyCases), func(i int) (err error) {
		s.Cases[i], err = loader.prepare(lazyCases[i])
		return err
	})
	if err != nil {
		return nil, err
	}
	s.Groups, err = problem.AssignGroups(s.Cases, p.Config.Groups)
	return s, err
}

func generatedCase(g config.Generated, c *config.Config) lazyCase {
	if g.Seed == 0 || g.Seed == c.Published {
		g.Seed = c.Seed
	}
	for _, f := range gen.Families() {
		if f.Name == g.Family {
			g.Why = cmp.Or(g.Why, f.Purpose)
		}
	}
	practice := func(n int) (judge.Data, error) { return Practice(g.Spec, n) }
	return lazyCase{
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

// loader keeps cases in memory while there is room. The rest are read from the cache,
// or made again, whenever they are run.
type loader struct {
	cache *cache.Cache
	used  atomic.Int64
}

const maxKeptBytes = 48 << 20

func (l *loader) prepare(c lazyCase) (judge.Case, error) {
	var (
		mu   sync.Mutex
		kept *judge.Data
	)
	c.Load = func() (judge.Data, error) {
		mu.Lock()
		defer mu.Unlock()
		if kept != nil {
			return *kept, nil
		}
		data, err := l.load(c)
		if err != nil {
			return data, err
		}
		if c.Hash == "" {
			c.Hash = data.Hash()
		} else if c.key == "" && c.Hash != data.Hash() {
			return data, errors.New("its file changed during the run")
		}
		if size := int64(len(data.Input) + len(data.Answer)); l.used.Add(size) <= maxKeptBytes {
			kept = &data
		} else {
			l.used.Add(-size)
		}
		return data, nil
	}
	if c.key != "" {
		// With its hash known, a case is not needed until something has to run on it.
		c.Hash, _ = cache.Load[string](l.cache, c.key+" hash")
		if c.Hash != "" {
			return c.Case, nil
		}
	}
	_, err := c.Load()
	if err == nil && c.key != "" {
		cache.Save(l.cache, c.key+" hash", c.Hash)
	}
	return c.Case, err
}

func (l *loader) load(c lazyCase) (judge.Data, error) {
	if c.key == "" {
		return c.make()
	}
	if data, found := cache.Load[judge.Data](l.cache, c.key); found {
		return data, nil
	}
	data, err := c.make()
	if err == nil {
		cache.Save(l.cache, c.key, data)
	}
	return data, err
}
