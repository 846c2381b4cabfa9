//go:build conformance

package conformance

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/fault"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/harness"
)

// cause is an edit of one input of a component.
type cause struct {
	// input reads Component.field.field, without indexes and keys.
	input string
	// told is what a user is told: the descriptions of the input and of those around it, and the edit's warnings.
	told    string
	removal bool
	// guessed marks a new text or number, which the provider may well refuse.
	guessed bool
}

// site is one value in a fixture, at any depth.
type site struct {
	cause
	path     fault.Path
	value    any
	typ      schema.TypeSpec
	required bool
}

func sitesOfObject(parent site, properties map[string]schema.PropertySpec, required []string) (sites []site) {
	members := parent.value.(object)
	for _, name := range keys(members) {
		sites = append(sites, sitesAt(site{
			cause: cause{input: parent.input + "." + name, told: parent.told + "\n" + properties[name].Description},
			path:  parent.path.Field(name), value: members[name],
			typ: properties[name].TypeSpec, required: slices.Contains(required, name),
		})...)
	}
	return sites
}

func sitesAt(at site) []site {
	sites := []site{at}
	members, isObject := at.value.(object)
	switch {
	case at.typ.Items != nil:
		for i, item := range asList(at.value) {
			sites = append(sites, sitesAt(site{at.cause, at.path.Index(i), item, *at.typ.Items, true})...)
		}
	case at.typ.AdditionalProperties != nil:
		for _, key := range keys(members) {
			sites = append(sites, sitesAt(site{at.cause, at.path.Key(key), members[key], *at.typ.AdditionalProperties, true})...)
		}
	case isObject:
		sites = append(sites, sitesOfObject(at, at.declared().Properties, at.declared().Required)...)
	}
	return sites
}

func (s site) declared() schema.ComplexTypeSpec {
	return packageSchema().Types[strings.TrimPrefix(s.typ.Ref, "#/types/")]
}

// otherValues is empty for a list, a map or an object, whose members are sites of their own.
func (s site) otherValues() (values []any) {
	switch s.value.(type) {
	case object, []any:
		return nil
	}
	for _, allowed := range s.declared().Enum {
		if allowed.Value != s.value {
			values = append(values, allowed.Value)
		}
	}
	if len(s.declared().Enum) > 0 {
		return values
	}
	return neighbours(s.value)
}

// inputEdits removes and changes each input of a component once, in the first fixture where that reaches a child.
// A switch is thrown in every fixture, since what it takes away depends on the inputs beside it.
func inputEdits(t *testing.T, subjects []subject) (edits []edit) {
	done := map[cause]bool{}
	for _, s := range subjects {
		spec := packageSchema().Resources[s.component.Token]
		top := site{cause: cause{input: s.deployed.component}, value: s.inputs.Plain()}
		for _, at := range sitesOfObject(top, spec.InputProperties, spec.RequiredInputs) {
			values := at.otherValues()
			if !at.required {
				values = append(values, nil)
			}
			for _, value := range values {
				_, isSwitch := value.(bool)
				at.removal = value == nil
				at.guessed = !at.removal && !isSwitch && len(at.declared().Enum) == 0
				if isSwitch || !done[at.cause] {
					found := s.editsOf(s.component.Up(t, s.inputs.With(string(at.path), value)), at.cause)
					done[at.cause] = len(found) > 0
					edits = append(edits, found...)
				}
			}
		}
	}
	return edits
}

// editsOf returns the children that an outcome would change. Those that it adds or drops need no judge.
func (s subject) editsOf(outcome harness.Outcome, why cause) (edits []edit) {
	if outcome.Err != nil {
		return nil
	}
	for _, warning := range outcome.Warnings {
		if !slices.Contains(s.warnings, warning) {
			why.told += "\n" + warning
		}
	}
	for _, after := range constructed("", outcome).children {
		index := slices.IndexFunc(s.deployed.children, func(before child) bool {
			return before.name == after.name && before.token == after.token
		})
		if index < 0 {
			continue
		}
		if changed := (edit{s.deployed, s.deployed.children[index], after, []cause{why}}); len(changed.differences()) > 0 {
			edits = append(edits, changed)
		}
	}
	return edits
}
