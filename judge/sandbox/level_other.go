//go:build !linux || !(amd64 || arm64)

package sandbox

func (*Box) confine([]string) error {
	_, err := strongestLevel()
	return err
}
