package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/attest"
	"github.com/guard/guard/inputs"
)

// attestFlags have a check sign its verdict.
type attestFlags struct {
	file, keyFile string
	key           *attest.Key
}

func (f *attestFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.file, "attest", "", "write the signed verdict to `FILE`, for guard verify")
	cmd.Flags().StringVar(&f.keyFile, "key", "", "the private Ed25519 or ECDSA key that signs it, as a PEM `FILE`")
}

// prepare lets a bad key show before the work is done.
func (f *attestFlags) prepare() (err error) {
	switch {
	case (f.file == "") != (f.keyFile == ""):
		return errors.New("--attest and --key go together")
	case f.file != "":
		f.key, err = readKey(f.keyFile, attest.ParseSigningKey)
	}
	return err
}

// dropEarlier leaves no earlier pass in place for a run that ends without a verdict.
func (f *attestFlags) dropEarlier() error {
	if info, err := os.Stat(f.file); err == nil && info.Mode().IsRegular() {
		return writeFile(f.file, nil)
	}
	return nil
}

// write attests a failure too.
func (f *attestFlags) write(ctx context.Context, result *engine.Result, given inputs.Options) error {
	if f.file == "" {
		return nil
	}
	run := attest.Run{Time: time.Now(), GuardVersion: buildVersion(), Region: given.Region, Params: given.Params}
	signed, err := attest.Sign(ctx, f.key, result, run)
	if err != nil {
		return err
	}
	return writeFile(f.file, append(signed, '\n'))
}

func readKey(name string, parse func([]byte) (*attest.Key, error)) (*attest.Key, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		// The name is left out in case the key itself was given in its place.
		return nil, fmt.Errorf("--key: cannot read that file: %w", errors.Unwrap(err))
	}
	key, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return key, nil
}
