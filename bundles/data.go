package bundles

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/util"

	"github.com/guard/guard/inputs/charset"
)

// ReadData adds to data every JSON and YAML file at or below name in files, as conftest's --data
// does: the folders below name give a file's path in data, and its own name does not count.
// Messages call files by their path below shown.
func ReadData(data map[string]any, files fs.FS, name, shown string) error {
	info, err := fs.Stat(files, name)
	if err != nil {
		return unreadable(shown, err)
	}
	if !info.IsDir() {
		return addDataFile(data, files, name, shown)
	}
	if files, err = fs.Sub(files, name); err != nil {
		return err
	}
	var outcomes []error
	err = walk(files, shown, func(name, shown string) {
		if slices.Contains([]string{".json", ".yaml", ".yml"}, path.Ext(name)) {
			outcomes = append(outcomes, addDataFile(data, files, name, shown))
		}
	})
	if err == nil && len(outcomes) == 0 {
		return fmt.Errorf("%s: no .json, .yaml or .yml file there", shown)
	}
	return errors.Join(append(outcomes, err)...)
}

func addDataFile(data map[string]any, files fs.FS, name, shown string) error {
	saved, err := readFile(files, name, shown)
	if err != nil {
		return err
	}
	return addData(data, saved, name, shown)
}

func addData(data map[string]any, saved []byte, name, shown string) error {
	var value any
	if err := util.Unmarshal(charset.Decode(saved), &value); err != nil {
		return explainYAML(shown, err)
	}
	if value == nil {
		return nil
	}
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		value = map[string]any{path.Base(folder): value}
	}
	added, isMap := value.(map[string]any)
	if !isMap {
		return fmt.Errorf("%s:1: data at the top of a folder must be a map; move a list into a folder named for it", shown)
	}
	for _, reserved := range []string{"guard", "rules", "conftest"} {
		if _, isSet := added[reserved]; isSet {
			return fmt.Errorf("%s:1: data.%s is reserved; use another key or folder", shown, reserved)
		}
	}
	if clash := mergeData(data, added); clash != "" {
		return fmt.Errorf("%s:1: data.%s is already set by another file", shown, clash)
	}
	return nil
}

// mergeData changes only the top of into, as what is below may be shared. It returns the path
// at which the two disagree, if they do.
func mergeData(into, added map[string]any) (clash string) {
	for _, key := range sortedKeys(added) {
		held, isHeld := into[key]
		heldMap, holdsMap := held.(map[string]any)
		addedMap, addsMap := added[key].(map[string]any)
		switch {
		case !isHeld:
			into[key] = added[key]
		case holdsMap && addsMap:
			merged := maps.Clone(heldMap)
			if clash := mergeData(merged, addedMap); clash != "" {
				return strings.Join([]string{key, clash}, ".")
			}
			into[key] = merged
		case !reflect.DeepEqual(held, added[key]):
			return key
		}
	}
	return ""
}

// holds reports whether data has something at a path. It does not look into lists.
func holds(data map[string]any, steps []string) bool {
	for _, step := range steps {
		inner, isSet := data[step]
		var isMap bool
		if data, isMap = inner.(map[string]any); !isMap {
			return isSet
		}
	}
	return len(data) > 0
}
