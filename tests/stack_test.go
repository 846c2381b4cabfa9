// Package tests drives the built plugin and helper command through the real Pulumi engine, in the sandbox.
package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

// bin is where `make build` leaves the programs under test.
var bin, _ = filepath.Abs(filepath.Join("..", "bin"))

type object = map[string]any

func TestMain(m *testing.M) {
	// Building here keeps a bare `go test` from judging stale programs. It does nothing when they are current.
	build := exec.Command("make", "-s", "build")
	build.Dir, build.Stdout, build.Stderr = "..", os.Stderr, os.Stderr
	if err := build.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "make build:", err)
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// result is what a command printed.
type result struct {
	stdout, stderr string
	err            error
}

func (r result) String() string { return r.stdout + r.stderr }

func kubeclusters(dir string, args ...string) result {
	var stdout, stderr strings.Builder
	command := exec.Command(filepath.Join(bin, "kubeclusters"), args...)
	command.Dir, command.Stdout, command.Stderr = dir, &stdout, &stderr
	err := command.Run()
	return result{stdout.String(), stderr.String(), err}
}

// stack is a YAML project with a sandbox of its own.
type stack struct {
	t          testing.TB
	dir, state string
	// program and lookups are written out before each command, so a test edits them in place.
	program, lookups object
	// env holds variables, as NAME=value, that override the sandbox's own.
	env []string
	// build is the bin folder that a benchmark times, if it is not this commit's.
	build string
	// terraformState is the file of the sandbox's --terraform-state, or "".
	terraformState string
}

func newStack(t testing.TB, program string) *stack {
	s := &stack{t: t, dir: t.TempDir(), state: t.TempDir(), lookups: object{}}
	require.NoError(t, yaml.Unmarshal([]byte(program), &s.program))
	return s
}

// set changes the program at a dotted path under resources, adding objects on the way. A nil value removes the entry.
func (s *stack) set(path string, value any) {
	at, steps := s.program, strings.Split("resources."+path, ".")
	for _, step := range steps[:len(steps)-1] {
		if at[step] == nil {
			at[step] = object{}
		}
		at = at[step].(object)
	}
	if at[steps[len(steps)-1]] = value; value == nil {
		delete(at, steps[len(steps)-1])
	}
}

func (s *stack) writeProgram() {
	s.t.Helper()
	program, err := yaml.Marshal(s.program)
	require.NoError(s.t, err)
	require.NoError(s.t, os.WriteFile(filepath.Join(s.dir, "Pulumi.yaml"), program, 0o600))
}

func (s *stack) pulumi(args ...string) result {
	s.t.Helper()
	s.writeProgram()
	lookups := filepath.Join(s.state, "lookups.json")
	writeJSON(s.t, lookups, s.lookups)
	sandbox := []string{"sandbox", "--state", s.state, "--lookups", lookups, "--terraform-state", s.terraformState, "--", "env"}
	return kubeclusters(s.dir, slices.Concat(sandbox, s.env, []string{"pulumi", "--non-interactive"}, args)...)
}

func (s *stack) must(args ...string) result {
	s.t.Helper()
	done := s.pulumi(args...)
	require.NoError(s.t, done.err, done.String())
	return done
}

func (s *stack) up() {
	s.t.Helper()
	s.must("up", "--yes", "--skip-preview", "--suppress-outputs")
}

// step is what a preview plans for one resource.
type step struct {
	Op  string
	URN resource.URN
	// DiffReasons are the top-level inputs that differ.
	DiffReasons []string
}

// steps previews, and returns the steps that would change something.
func (s *stack) steps() []step {
	s.t.Helper()
	var preview struct{ Steps []step }
	require.NoError(s.t, json.Unmarshal([]byte(s.must("preview", "--json").stdout), &preview))
	return slices.DeleteFunc(preview.Steps, func(planned step) bool { return planned.Op == "same" })
}

// changes previews, and returns "operation name" for each resource that would change.
// It leaves out providers, components and the engine's own Stash, which exist in no cloud, unless all is set.
func (s *stack) changes(all bool) []string {
	s.t.Helper()
	changes := []string{}
	for _, planned := range s.steps() {
		if all || isCloudType(string(planned.URN.Type())) {
			changes = append(changes, planned.Op+" "+planned.URN.Name())
		}
	}
	slices.Sort(changes)
	return changes
}

func isCloudType(token string) bool {
	return !strings.HasPrefix(token, "pulumi:") && !strings.HasPrefix(token, "kubeclusters:")
}

// resources returns the stack's resources by Pulumi name, with secrets revealed in Pulumi's own wrapping.
func (s *stack) resources() map[string]apitype.ResourceV3 {
	s.t.Helper()
	var exported struct{ Deployment apitype.DeploymentV3 }
	require.NoError(s.t, json.Unmarshal([]byte(s.must("stack", "export", "--show-secrets").stdout), &exported))
	byName := map[string]apitype.ResourceV3{}
	for _, deployed := range exported.Deployment.Resources {
		if !strings.HasPrefix(string(deployed.Type), "pulumi:providers:") || !strings.HasPrefix(deployed.URN.Name(), "default") {
			byName[deployed.URN.Name()] = deployed
		}
	}
	return byName
}

func (s *stack) outputs() (outputs object) {
	s.t.Helper()
	require.NoError(s.t, json.Unmarshal([]byte(s.must("stack", "output", "--json", "--show-secrets").stdout), &outputs))
	return outputs
}

// drift edits the saved state as a refresh would after something else had changed the cloud.
func (s *stack) drift(name string, edit func(properties object)) {
	s.t.Helper()
	var exported object
	require.NoError(s.t, json.Unmarshal([]byte(s.must("stack", "export").stdout), &exported))
	for _, saved := range at(exported, "deployment.resources").([]any) {
		if strings.HasSuffix(at(saved, "urn").(string), "::"+name) {
			edit(at(saved, "inputs").(object))
			edit(at(saved, "outputs").(object))
		}
	}
	file := filepath.Join(s.t.TempDir(), "state.json")
	writeJSON(s.t, file, exported)
	s.must("stack", "import", "--file", file)
}

// at returns the value at a dotted path of objects, or nil.
func at(value any, path string) any {
	for step := range strings.SplitSeq(path, ".") {
		parent, _ := value.(object)
		value = parent[step]
	}
	return value
}

func writeJSON(t testing.TB, file string, value any) {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, text, 0o600))
}

func readFile(t testing.TB, elements ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(elements...))
	require.NoError(t, err)
	return string(text)
}
