package tests

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var otherBuild = flag.String("against", "", "the bin folder of another commit, whose previews are timed in the same run")

// scalable is a cluster from the demo program whose pools can be multiplied.
type scalable struct {
	// withPools gives the component's properties exactly this many worker pools.
	withPools func(properties object, count int)
	// poolType is the type name of a pool's resource.
	poolType string
}

// poolsInMap copies the pool called "general". A system pool stays, and counts as one.
func poolsInMap(path string) func(object, int) {
	return func(properties object, count int) {
		pools := at(properties, path).(object)
		general := pools["general"]
		delete(pools, "general")
		for i := len(pools); i < count; i++ {
			pools[fmt.Sprint("p", i)] = general
		}
	}
}

func copiesOf(pools any, count int) (copies []any) {
	for i := range count {
		pool := maps.Clone(pools.([]any)[0].(object))
		pool["name"] = fmt.Sprint("p", i)
		copies = append(copies, pool)
	}
	return copies
}

var scalables = map[string]scalable{
	"oke": {poolsInMap("workersConfiguration.nodePools"), "NodePool"},
	"aks": {func(properties object, count int) {
		poolsInMap("nodePools")(properties, count)
		// The default range has room for 256 nodes.
		properties["networkingConfig"].(object)["kubernetesPodAddressRange"] = "10.240.0.0/12"
	}, "AgentPool"},
	"gke": {func(properties object, count int) { properties["nodePools"] = copiesOf(properties["nodePools"], count) }, "NodePool"},
	"rke2": {func(properties object, count int) {
		properties["agent"].(object)["nodepools"] = copiesOf(at(properties, "agent.nodepools"), count)
	}, "Group"},
}

// scaledStack declares the named clouds' demo clusters, copies times each.
func scaledStack(tb testing.TB, clouds []string, copies, pools int) *stack {
	demo := readFile(tb, "..", "Pulumi.yaml")
	s := newStack(tb, "{name: scaled, runtime: yaml}")
	for i := range copies {
		for _, cloud := range clouds {
			declared := at(newStack(tb, demo).program, "resources."+cloud).(object)
			properties := declared["properties"].(object)
			scalables[cloud].withPools(properties, pools)
			properties["name"] = fmt.Sprint(cloud, i)
			s.set(fmt.Sprint(cloud, i), declared)
		}
	}
	return s
}

func TestPoolsAreCreatedSideBySide(t *testing.T) {
	t.Parallel()
	clouds := slices.Sorted(maps.Keys(scalables))
	s := scaledStack(t, clouds, 1, 4)
	s.up()
	deployed := s.resources()
	var waitsFor func(name string, found map[string]bool)
	waitsFor = func(name string, found map[string]bool) {
		for _, dependency := range deployed[name].Dependencies {
			if !found[dependency.Name()] {
				found[dependency.Name()] = true
				waitsFor(dependency.Name(), found)
			}
		}
	}
	for _, cloud := range clouds {
		var pools []string
		for name, child := range deployed {
			if child.Parent != "" && child.Parent.Name() == cloud+"0" && string(child.Type.Name()) == scalables[cloud].poolType &&
				regexp.MustCompile(`-p\d`).MatchString(name) {
				pools = append(pools, name)
			}
		}
		assert.GreaterOrEqual(t, len(pools), 3, cloud)
		for _, pool := range pools {
			found := map[string]bool{}
			waitsFor(pool, found)
			assert.NotEmpty(t, found, pool)
			for _, other := range pools {
				assert.False(t, found[other], "%s waits for %s", pool, other)
			}
		}
	}
}

func TestChildrenAreSavedWithoutTheServersFrames(t *testing.T) {
	t.Parallel()
	s := newStack(t, okeProgram)
	s.up()
	frames := fmt.Sprint(s.resources()["c-cluster"].StackTrace)
	assert.Contains(t, frames, "provider/oke/")
	assert.NotContains(t, frames, "grpc")
}

// copyOf is a new stack with the same program, for the given bin folder or else for this commit's.
func copyOf(b *testing.B, s *stack, build string) *stack {
	return &stack{t: b, dir: b.TempDir(), state: b.TempDir(), program: s.program, lookups: object{}, build: build}
}

// floorOf declares a stack's cloud resources directly, with the same inputs and order: the least that any component could cost.
func floorOf(b *testing.B, component *stack) *stack {
	deployed := copyOf(b, component, "")
	// Writing a large state at every step would take longer than the benchmark.
	deployed.env = []string{"PULUMI_SKIP_CHECKPOINTS=true"}
	deployed.up()
	floor := newStack(b, "{name: floor, runtime: yaml}")
	children := deployed.resources()
	key := func(name string) string { return regexp.MustCompile(`\W`).ReplaceAllString(name, "_") }
	for name, child := range children {
		if !isCloudType(string(child.Type)) {
			continue
		}
		after := []string{}
		for _, dependency := range child.Dependencies {
			if isCloudType(string(dependency.Type())) {
				after = append(after, "${"+key(dependency.Name())+"}")
			}
		}
		floor.set(key(name), object{"type": string(child.Type), "properties": literal(child.Inputs), "options": object{"dependsOn": after}})
	}
	return floor
}

func literal(value any) any {
	switch value := revealed(value).(type) {
	case string:
		return strings.ReplaceAll(value, "$", "$$")
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = literal(item)
		}
		return items
	case object:
		members := object{}
		for key, member := range value {
			members[key] = literal(member)
		}
		return members
	default:
		return value
	}
}

// timePreview runs the stack's own build.
func timePreview(b *testing.B, s *stack) (seconds float64) {
	command := filepath.Join(cmp.Or(s.build, bin), "kubeclusters")
	preview := exec.Command(command, "sandbox", "--state", s.state, "--", "pulumi", "preview", "--non-interactive")
	preview.Dir = s.dir
	start := time.Now()
	printed, err := preview.CombinedOutput()
	seconds = time.Since(start).Seconds()
	require.NoError(b, err, string(printed))

	plugins, err := filepath.Glob(filepath.Join(s.state, "pulumi-home", "plugins", "*", "pulumi-resource-kubeclusters"))
	require.NoError(b, err)
	require.Len(b, plugins, 1, "the engine would take the newest, whichever build is being timed")
	return seconds
}

// medianPreviews times the previews of new stacks in turn, so that a busy moment costs them all alike.
func medianPreviews(b *testing.B, stacks ...*stack) []float64 {
	seconds := make([][]float64, len(stacks))
	for _, s := range stacks {
		s.writeProgram()
		timePreview(b, s) // The first one also makes the stack.
	}
	for b.Loop() {
		for i, s := range stacks {
			seconds[i] = append(seconds[i], timePreview(b, s))
		}
	}
	medians := make([]float64, len(stacks))
	for i, times := range seconds {
		medians[i] = slices.Sorted(slices.Values(times))[len(times)/2]
	}
	b.ReportMetric(0, "ns/op")
	return medians
}

// compare reports the times of two stacks, under their units, and the time of the first with the build that -against names.
func compare(b *testing.B, measured, baseline *stack, measuredUnit, baselineUnit string) {
	stacks := []*stack{measured, baseline}
	if *otherBuild != "" {
		stacks = append(stacks, copyOf(b, measured, *otherBuild))
	}
	medians := medianPreviews(b, stacks...)
	if *otherBuild != "" {
		b.ReportMetric(medians[2], "s-other-build")
	}
	b.ReportMetric(medians[0], measuredUnit)
	b.ReportMetric(medians[1], baselineUnit)
	b.ReportMetric(medians[0]/medians[1], "ratio")
}

func reportAgainstFloor(b *testing.B, component *stack) {
	compare(b, component, floorOf(b, component), "s-component", "s-floor")
}

func BenchmarkThreePools(b *testing.B) {
	for _, cloud := range slices.Sorted(maps.Keys(scalables)) {
		b.Run(cloud, func(b *testing.B) { reportAgainstFloor(b, scaledStack(b, []string{cloud}, 1, 3)) })
	}
}

func BenchmarkHundredPools(b *testing.B) {
	for _, cloud := range slices.Sorted(maps.Keys(scalables)) {
		b.Run(cloud, func(b *testing.B) {
			compare(b, scaledStack(b, []string{cloud}, 1, 100), scaledStack(b, []string{cloud}, 1, 10), "s-100-pools", "s-10-pools")
		})
	}
}

func BenchmarkFortyClusters(b *testing.B) {
	s := scaledStack(b, slices.Sorted(maps.Keys(scalables)), 40/len(scalables), 3)
	reportAgainstFloor(b, s)
	plugin := filepath.Join(bin, "pulumi-resource-kubeclusters")
	built, err := os.Stat(plugin)
	require.NoError(b, err)
	b.ReportMetric(float64(built.Size())/1e6, "MB-plugin-file")
	b.ReportMetric(peakMemory(b, plugin, func() { s.must("preview") })/1e6, "MB-plugin-peak")
}

// peakMemory returns the most resident bytes that any process of the program held during run, as Linux reports it.
func peakMemory(b *testing.B, program string, run func()) float64 {
	highWaterMark := regexp.MustCompile(`VmHWM:\s*(\d+) kB`)
	var peak float64
	var watcher sync.WaitGroup
	watching, stop := context.WithCancel(b.Context())
	watcher.Go(func() {
		for ; watching.Err() == nil; time.Sleep(10 * time.Millisecond) {
			// Processes come and go, so a failed read means nothing.
			executables, _ := filepath.Glob("/proc/[0-9]*/exe")
			for _, executable := range executables {
				if target, _ := os.Readlink(executable); target != program {
					continue
				}
				status, _ := os.ReadFile(filepath.Join(filepath.Dir(executable), "status"))
				if match := highWaterMark.FindSubmatch(status); match != nil {
					kilobytes, _ := strconv.ParseFloat(string(match[1]), 64)
					peak = max(peak, kilobytes*1024)
				}
			}
		}
	})
	run()
	stop()
	watcher.Wait()
	require.Positive(b, peak, "measuring memory needs Linux's /proc")
	return peak
}
