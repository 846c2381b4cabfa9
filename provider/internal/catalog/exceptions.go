package catalog

import (
	"fmt"
	"maps"
	"net/netip"
	"reflect"
	"slices"
)

// exceptions builds a row's Unless.
type exceptions map[string]func(before, after any) bool

// add spares the changes of the paths that a rule accepts, beside those that are spared already.
func (e exceptions) add(rule func(before, after any) bool, paths ...string) exceptions {
	for _, path := range paths {
		earlier := e[path]
		e[path] = func(before, after any) bool { return rule(before, after) || earlier != nil && earlier(before, after) }
	}
	return e
}

// removed is for a field that the provider reads back. Left out, it keeps its value, and nothing is sent.
func removed(_, after any) bool { return after == nil }

// onlyRemoved is removed for one field of a list's items.
func onlyRemoved(field string) func(before, after any) bool {
	return func(before, after any) bool {
		old, _ := before.([]any)
		var without []any
		for _, item := range old {
			members, _ := item.(map[string]any)
			members = maps.Clone(members)
			delete(members, field)
			without = append(without, members)
		}
		return reflect.DeepEqual(without, after)
	}
}

// staysOff is for a switch that is off when it is left out.
func staysOff(before, after any) bool { return isOff(before) && isOff(after) }

func isOff(value any) bool { return value == nil || value == false }

// notSwitchedOff is for a feature that can be switched on in place.
func notSwitchedOff(before, _ any) bool { return before != true }

// onlyGrew is for a list that takes further items in place.
func onlyGrew(before, after any) bool {
	old, _ := before.([]any)
	current, _ := after.([]any)
	for _, item := range old {
		if !slices.ContainsFunc(current, func(other any) bool { return reflect.DeepEqual(item, other) }) {
			return false
		}
	}
	return true
}

// onlyWidened is for a range that grows in place to one that holds it.
func onlyWidened(before, after any) bool {
	old, oldErr := netip.ParsePrefix(fmt.Sprint(before))
	current, err := netip.ParsePrefix(fmt.Sprint(after))
	return oldErr == nil && err == nil && current.Bits() <= old.Bits() && current.Contains(old.Addr())
}
