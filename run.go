// Firejudge judges solutions of UVa 11624 "Fire!". See README.md.
package main

import (
	"embed"
	"io/fs"
	"os"

	"firejudge/judge/cli"
)

// The patterns are narrow because users add files to these folders, and a name
// that embed refuses would break the build.
var (
	//go:embed config.yaml
	defaults []byte
	//go:embed cases/sample.* cases/rules/*.in cases/rules/*.desc
	//go:embed cases/rules/base/*.in cases/rules/base/*.desc cases/rules/border/*.in cases/rules/border/*.desc
	files embed.FS
)

func main() {
	cases, _ := fs.Sub(files, "cases") // fails only for a malformed name
	os.Exit(cli.Main(defaults, cases))
}
