// Package catalog states once what each token is and what replaces it.
// The simulated clouds, the docs' tables and the tests of every change claim all read it.
package catalog

import (
	"reflect"
	"slices"
	"strings"
)

// Provider is one Pulumi package whose resources the components make.
type Provider struct {
	// Name starts each of its tokens.
	Name string
	// Version is the plugin that children use unless providerVersion names another.
	Version string
	// Cloud marks the packages that providerVersion applies to.
	Cloud bool
	// Bridged marks a package made from a Terraform provider, whose tokens read pkg:module/name:Name.
	Bridged bool
	// DeleteFirst is the order of a replacement for the tokens that have no row, or whose row gives none.
	DeleteFirst DeleteFirst
	Resources   []Resource
}

// Resource is the row of one token.
type Resource struct {
	Token string
	// Replaces lists the dotted input paths whose change replaces the resource. A path passes through lists.
	Replaces []string
	// Unless holds, for a path in Replaces, the changes that are made in place all the same.
	Unless map[string]func(before, after any) bool
	// OnlyWith holds, for a path in Replaces, the switch that must be on, or the block that must be sent, for its change to replace.
	OnlyWith    map[string]string
	DeleteFirst DeleteFirst
	// Terraform is the resource's type in Terraform.
	Terraform string
	// ImportID is the id that Pulumi imports it by, with each {attribute} taken from Terraform's state.
	// Left empty, it is {id}.
	ImportID string
}

// DeleteFirst says when a provider deletes the old resource before it makes the replacement.
// The deleteBeforeReplace option overrides it.
type DeleteFirst struct {
	Always bool
	// WhenGiven is the input that the provider makes up if it is left out. Giving it means delete-first.
	WhenGiven string
	// Source cites where the provider's source says so.
	Source string
}

// bridgeSource is where a made-up name that is given turns into delete-first. Release 3.84.0, in pulumi-oci, does the same.
const bridgeSource = "pulumi-terraform-bridge v3.112.0, pkg/tfbridge/schema.go:238 deletes first when it is given"

// Providers lists every package.
func Providers() []Provider { return []Provider{OCI, GCP, Azure, AWS, Kubernetes, Random, TLS} }

// ProviderOf returns the package of a token, or the zero value if the catalog has none.
func ProviderOf(token string) Provider {
	name, _, _ := strings.Cut(strings.TrimPrefix(token, "pulumi:providers:"), ":")
	for _, provider := range Providers() {
		if provider.Name == name {
			return provider
		}
	}
	return Provider{}
}

// Find returns the row of a token. A token without one gets a row that nothing replaces.
func Find(token string) (row Resource, listed bool) {
	provider := ProviderOf(token)
	row = Resource{Token: token}
	index := slices.IndexFunc(provider.Resources, func(other Resource) bool { return other.Token == token })
	if index >= 0 {
		row = provider.Resources[index]
	}
	if row.DeleteFirst == (DeleteFirst{}) {
		row.DeleteFirst = provider.DeleteFirst
	}
	return row, index >= 0
}

// ReplacedBy returns the paths whose change between two sets of inputs replaces a resource of this type.
func ReplacedBy(token string, before, after map[string]any) []string {
	row, _ := Find(token)
	var paths []string
	for _, path := range row.Replaces {
		old, current := At(before, path), At(after, path)
		if reflect.DeepEqual(old, current) {
			continue
		}
		if needed := row.OnlyWith[path]; needed != "" && isOff(At(after, needed)) {
			continue
		}
		if inPlace := row.Unless[path]; inPlace == nil || !inPlace(old, current) {
			paths = append(paths, path)
		}
	}
	return paths
}

// DeletesFirst reports whether the provider replaces a resource with these inputs by deleting the old one first.
func DeletesFirst(token string, inputs map[string]any) bool {
	row, _ := Find(token)
	order := row.DeleteFirst
	return order.Always || order.WhenGiven != "" && At(inputs, order.WhenGiven) != nil
}

// At returns the JSON value at a dotted path, or nil. Past a list it returns a list of what each item has there.
func At(value any, path string) any {
	if path == "" {
		return value
	}
	switch value := value.(type) {
	case map[string]any:
		field, rest, _ := strings.Cut(path, ".")
		return At(value[field], rest)
	case []any:
		var found []any
		for _, item := range value {
			if there := At(item, path); there != nil {
				found = append(found, there)
			}
		}
		if found == nil {
			return nil
		}
		return found
	}
	return value // Nothing, or the mark of an unknown object.
}
