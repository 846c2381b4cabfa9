//go:build conformance

package conformance

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/catalog"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/harness"
)

// edit is one child of a fixture with other inputs.
type edit struct {
	of            deployment
	before, after child
	// causes are the edits of the component's inputs that lead to it. An edit of a single field has none.
	causes []cause
}

// compared returns the inputs as the engine compares them: without what the child ignores.
func (e edit) compared() (before, after object) {
	old, current := harness.Decode(e.before.inputs), harness.Decode(e.after.inputs)
	for _, path := range e.after.ignored {
		old, current = old.With(path, nil), current.With(path, nil)
	}
	return old.Plain(), current.Plain()
}

// difference is one value that an edit changes. Its path leaves out the indexes of lists.
type difference struct {
	path          string
	before, after any
}

func (e edit) differences() []difference {
	before, after := e.compared()
	return differencesAt("", before, after)
}

func differencesAt(path string, before, after any) (found []difference) {
	oldFields, wasObject := before.(object)
	newFields, isObject := after.(object)
	oldItems, _ := before.([]any)
	newItems, _ := after.([]any)
	switch {
	case reflect.DeepEqual(before, after):
	case wasObject && isObject:
		names := maps.Clone(oldFields)
		maps.Copy(names, newFields)
		for _, name := range keys(names) {
			found = append(found, differencesAt(strings.TrimPrefix(path+"."+name, "."), oldFields[name], newFields[name])...)
		}
	case len(oldItems) > 0 && len(oldItems) == len(newItems):
		for i := range oldItems {
			found = append(found, differencesAt(path, oldItems[i], newItems[i])...)
		}
	default:
		found = append(found, difference{path, before, after})
	}
	return found
}

// String shortens long values, so edits that differ only deep in a script or a policy read alike, and are judged once.
func (e edit) String() string {
	var parts []string
	for _, changed := range e.differences() {
		parts = append(parts, fmt.Sprintf("%s %.70s to %.70s", changed.path, fmt.Sprint(changed.before), fmt.Sprint(changed.after)))
	}
	return e.before.kind() + ": " + strings.Join(parts, ", ")
}

// field is one input of one child, at any depth of blocks.
type field struct {
	of    deployment
	in    child
	path  resource.PropertyPath
	value any
	// isBlock marks a field whose own fields are edited one by one.
	isBlock bool
}

// fieldsOf goes by the provider's schema, which tells a block from a map and lacks what the provider cannot judge.
func fieldsOf(parent field, schema block, inputs object) (fields []field) {
	for _, key := range keys(inputs) {
		at := field{of: parent.of, in: parent.in, path: append(slices.Clone(parent.path), key), value: inputs[key]}
		name := fieldName(schema.fields(), key, at.value)
		if _, known := schema.fields()[name]; !known || at.value == nil || at.in.ignores(at.path) {
			continue
		}
		nested, isBlock := schema.BlockTypes[name]
		at.isBlock = isBlock
		fields = append(fields, at)
		if members, isObject := at.value.(object); isBlock && isObject {
			fields = append(fields, fieldsOf(at, nested.Block, members)...)
		} else if items, _ := at.value.([]any); isBlock && len(items) > 0 {
			at.path = append(slices.Clone(at.path), 0)
			fields = append(fields, fieldsOf(at, nested.Block, items[0].(object))...)
		}
	}
	return fields
}

func (c child) ignores(path resource.PropertyPath) bool {
	return slices.ContainsFunc(c.ignored, func(ignored string) bool { return parsePath(ignored).Contains(path) })
}

func (f field) set(value any) edit {
	after := f.in
	after.inputs = harness.Decode(f.in.inputs).With(f.path.String(), value).Plain()
	return edit{of: f.of, before: f.in, after: after}
}

// fieldEdits changes and removes each field that a fixture sends, and adds it to a child that lacks it.
func fieldEdits(tr *translator, deployments []deployment) (edits []edit) {
	uses, wholes := map[string][]field{}, map[string][]field{}
	for _, d := range deployments {
		for _, made := range d.children {
			whole := field{of: d, in: made}
			wholes[made.token] = append(wholes[made.token], whole)
			for _, found := range fieldsOf(whole, tr.schema[tr.typeOf(made)], made.inputs) {
				name := made.token + " " + found.path.String()
				uses[name] = append(uses[name], found)
			}
		}
	}
	for _, name := range keys(uses) {
		first := uses[name][0]
		edits = append(edits, removalsOf(uses[name])...)
		if lacking, found := firstLacking(wholes[first.in.token], first.path); found {
			edits = append(edits, lacking.set(first.value))
		}
		if !first.isBlock {
			edits = append(edits, changesOf(uses[name])...)
		}
		if items, _ := first.value.([]any); len(items) > 1 {
			edits = append(edits, first.set(items[1:]))
		}
	}
	return edits
}

// removalsOf removes a field once for each set of replacing fields that goes with it: a block may hold one in only some children.
func removalsOf(uses []field) (edits []edit) {
	row, _ := catalog.Find(uses[0].in.token)
	seen := map[string]bool{}
	for _, use := range uses {
		removal := use.set(nil)
		lost := slices.DeleteFunc(slices.Clone(row.Replaces), func(path string) bool {
			return reflect.DeepEqual(catalog.At(removal.before.inputs, path), catalog.At(removal.after.inputs, path))
		})
		if name := fmt.Sprint(lost); !seen[name] {
			seen[name] = true
			edits = append(edits, removal)
		}
	}
	return edits
}

// firstLacking finds a child that has the block around a path, and nothing at the path.
func firstLacking(children []field, path resource.PropertyPath) (field, bool) {
	for _, candidate := range children {
		inputs := resource.NewProperty(resource.NewPropertyMapFromMap(candidate.in.inputs))
		_, hasBlock := path[:len(path)-1].Get(inputs)
		if _, hasField := path.Get(inputs); hasBlock && !hasField && !candidate.in.ignores(path) {
			candidate.path = path
			return candidate, true
		}
	}
	return field{}, false
}

// changesOf prefers a value that another child has, which the provider is sure to accept. A switch is thrown both ways.
func changesOf(uses []field) (edits []edit) {
	first := uses[0]
	if items, _ := first.value.([]any); len(items) > 0 {
		edits = append(edits, first.set(append(slices.Clone(items), neighbours(items[len(items)-1])[0])))
	}
	index := slices.IndexFunc(uses, func(other field) bool { return !reflect.DeepEqual(other.value, first.value) })
	if index < 0 {
		return append(edits, first.set(neighbours(first.value)[0]))
	}
	if _, isSwitch := first.value.(bool); isSwitch {
		edits = append(edits, uses[index].set(first.value))
	}
	return append(edits, first.set(uses[index].value))
}

// neighbours returns at least one value that is close to the given one, with the likeliest to be valid first.
func neighbours(value any) (near []any) {
	switch value := value.(type) {
	case bool:
		return []any{!value}
	case float64:
		return []any{value + 1, value - 1}
	case string:
		if index := strings.LastIndexAny(value, "012345678"); index >= 0 {
			near = append(near, value[:index]+string(value[index]+1)+value[index+1:])
		}
		if index := strings.LastIndexAny(value, "abcdefghijklmnopqrstuvwxy"); index >= 0 {
			near = append(near, value[:index]+string(value[index]+1)+value[index+1:])
		}
		return append(near, value+"x")
	case []any:
		if len(value) == 0 {
			return []any{[]any{"added"}}
		}
		return []any{slices.Concat(neighbours(value[0])[:1], value[1:])}
	case object:
		changed := maps.Clone(value)
		if names := keys(value); len(names) > 0 {
			changed[names[0]] = neighbours(value[names[0]])[0]
		} else {
			changed["added"] = "added"
		}
		return []any{changed}
	}
	return []any{"added"}
}
