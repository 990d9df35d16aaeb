// Package workflow holds the use cases, each as a sequence of calls into the
// packages below it. It has no algorithms, and prints nothing.
package workflow

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/config"
	"firejudge/judge/suite"
)

// InputError is a mistake in what the user gave: usage, config or files. Any
// other error is a failure of the judge's.
type InputError struct{ Err error }

func (e *InputError) Error() string { return e.Err.Error() }

func (e *InputError) Unwrap() error { return e.Err }

// BadInput marks an error, unless it is nil, as the user's to mend.
func BadInput(err error) error {
	if err == nil {
		return nil
	}
	return &InputError{err}
}

// Bundle is what is built into the binary.
type Bundle struct {
	Config []byte
	Cases  fs.FS
}

// Settings are the flags that override the config. Zero values override nothing.
type Settings struct {
	ConfigFile string
	CasesDir   string
	Problem    string // an ICPC package to judge instead of Fire!
	Jobs       int
	Time       time.Duration
	Memory     int64
	NoSandbox  bool

	Tell func(note string) // hears of skipped sources, and how the Problem is read; needed only with one
}

// Project is a config with its overrides, and the cache. Close it.
type Project struct {
	Config   *config.Config
	bundle   Bundle
	settings Settings
	cache    *cache.Cache
	cacheDir string
	problem  *problem // nil until a package is read
}

// Open reads the config.
func Open(b Bundle, s Settings) (*Project, error) {
	c, err := config.Load(b.Config, s.ConfigFile)
	if err != nil {
		return nil, BadInput(err)
	}
	c.Jobs, c.NoSandbox = cmp.Or(s.Jobs, c.Jobs), s.NoSandbox || c.NoSandbox
	c.Limits.CPU, c.Limits.Memory = cmp.Or(s.Time, c.Limits.CPU), cmp.Or(s.Memory, c.Limits.Memory)
	if s.Problem != "" && !c.OwnGroups {
		c.Groups = []config.Group{wholePackage}
	}
	p := &Project{Config: c, bundle: b, settings: s, cacheDir: os.Getenv("FIREJUDGE_CACHE")}
	if dir, err := os.UserCacheDir(); err == nil && p.cacheDir == "" {
		p.cacheDir = filepath.Join(dir, "firejudge")
	}
	if p.cacheDir != "" {
		p.cache = cache.Open(p.cacheDir, c.CacheSize)
	}
	return p, nil
}

// Close trims the cache, and closes any package.
func (p *Project) Close() {
	if p.cache.Close(); p.problem != nil {
		p.problem.Close()
	}
}

func (p *Project) suiteRequest() suite.Request {
	return suite.Request{Config: p.Config, BuiltIn: p.bundle.Cases, Only: p.settings.CasesDir, Cache: p.cache}
}

// Suite returns the Fire! suite, or else the cases of the package.
func (p *Project) Suite() (*judge.Suite, error) {
	if p.settings.Problem != "" {
		return p.problemSuite()
	}
	s, err := suite.Build(p.suiteRequest())
	return s, BadInput(err)
}
