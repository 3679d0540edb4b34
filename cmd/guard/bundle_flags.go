package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/config"
)

// bundleFlags add to the bundles that the configuration names.
type bundleFlags struct {
	references []string
	key        string
}

func (f *bundleFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.references, "bundle", nil, "also load the bundle `REF`: a file, a folder, https:// or oci://, pinned with @sha256:HEX (repeatable)")
	cmd.Flags().StringVar(&f.key, "bundle-key", "", "refuse any bundle that was not signed for the public key in `FILE`")
}

func (f *bundleFlags) load(ctx context.Context, rules *bundles.Set, files *config.Config) (*bundles.Set, error) {
	configured := files.BundleKey()
	if configured != "" && f.key != "" && !sameFile(configured, f.key) {
		return nil, fmt.Errorf("--bundle-key cannot replace the configuration's bundle_key, %s", configured)
	}
	sources := bundles.Sources{References: slices.Concat(files.Bundles(), f.references), Key: cmp.Or(configured, f.key)}
	return rules.WithBundles(ctx, sources)
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
