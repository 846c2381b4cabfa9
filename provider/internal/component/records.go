package component

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/change"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/input"
)

// RecordToken is the type of the children NAME-deployed and NAME-deployed-PART.
//
// A component without inputs keeps its outputs until they are registered again, so one run can read them first and write
// them last. Pulumi does not promise that; tests/records_test.go pins it. Never give a record inputs: an update erases it.
const RecordToken = "kubeclusters:index:Record"

// emptyChild is a child component that only carries values.
type emptyChild struct {
	pulumi.ResourceState
	token, name string
}

func (r *Run) registerEmptyChild(token, suffix string, inputs pulumi.Map) *emptyChild {
	child := &emptyChild{token: token, name: r.Name(suffix)}
	r.Must(r.Ctx.RegisterComponentResourceV2(token, child.name, inputs, child, pulumi.Parent(r.self), pulumi.Protect(false)))
	return child
}

func (r *Run) awaitURN(resource pulumi.Resource) string {
	result, err := internals.UnsafeAwaitOutput(r.Ctx.Context(), resource.URN())
	r.Must(err)
	urn, _ := result.Value.(pulumi.URN)
	return string(urn)
}

// readBack fills the tagged fields of saved with the outputs that the engine holds for a child.
// The guard depends on that copy, since the SDK drops a plain component from DependsOn and a refused destroy would delete it.
func (r *Run) readBack(child *emptyChild, saved pulumi.Resource) {
	r.Must(r.Ctx.RegisterResource(child.token, child.name, nil, saved, pulumi.URN_(r.awaitURN(child))))
	r.guarded = append(r.guarded, saved)
}

// savedRecord is a record as a stack holds it. That format is released.
type savedRecord struct {
	pulumi.ResourceState

	Planned  pulumi.StringMapOutput `pulumi:"planned"`
	Reported pulumi.StringMapOutput `pulumi:"reported"`
	// Secret names the secret facts. One secret makes its whole map secret, which would spread to what is held from it.
	Secret pulumi.StringArrayOutput `pulumi:"secret"`
}

type record struct {
	child *emptyChild
	past  change.Record
}

// readRecords registers a record for each part, side by side, and returns what the last run left in them.
func (r *Run) readRecords(parts []string) change.Past {
	r.records = map[string]*record{}
	for _, part := range parts {
		suffix := "deployed"
		if part != change.Whole {
			suffix += "-" + part
		}
		if r.records[part] == nil { // A repeated name is the checks' to refuse.
			r.records[part] = &record{child: r.registerEmptyChild(RecordToken, suffix, nil)}
		}
	}
	saved := map[string]*savedRecord{}
	for _, part := range input.Keys(r.records) {
		saved[part] = &savedRecord{}
		r.readBack(r.records[part].child, saved[part])
	}
	past := change.Past{}
	for part, outputs := range saved {
		r.awaitURN(outputs)
		secret, _ := r.valueOf(outputs.Secret).([]string)
		past[part] = change.Record{Planned: r.factsOf(outputs.Planned, secret), Reported: r.factsOf(outputs.Reported, secret)}
	}
	return past
}

func (r *Run) valueOf(output pulumi.Output) any {
	result, err := internals.UnsafeAwaitOutput(r.Ctx.Context(), output)
	r.Must(err)
	return result.Value
}

func (r *Run) factsOf(saved pulumi.StringMapOutput, secret []string) change.Facts {
	facts := change.Facts{}
	values, _ := r.valueOf(saved).(map[string]string)
	for name, value := range values {
		facts[name] = input.Plain(value)
		if slices.Contains(secret, name) {
			facts[name] = facts[name].AsSecret()
			r.secrets = append(r.secrets, value)
		}
	}
	return facts
}

// Reported are a child's outputs by the name of a fact. Where a planned fact has the same name, the output must echo it:
// that tells a child which was deployed from one that --target left out.
type Reported map[string]pulumi.StringOutput

// Record saves the facts of a part once its children are deployed, so that a change that failed is forgotten.
// The record of change.Whole also gets the pipeline's Fixed facts and the settings.
func (r *Run) Record(part string, planned change.Facts, reported Reported, children ...pulumi.CustomResource) {
	record := r.records[part]
	if r.Ctx.DryRun() {
		// An update plan admits whatever the preview left unknown.
		unknown := input.Unknown().Input
		r.Must(r.Ctx.RegisterResourceOutputs(record.child, pulumi.Map{"planned": unknown, "reported": unknown, "secret": unknown}))
		return
	}
	if part == change.Whole {
		planned = change.Merge(r.fixed, planned)
	}
	// The run waits only for an apply on a resource's output, and there may be no child.
	awaited := []any{record.child.URN()}
	for _, child := range children {
		awaited = append(awaited, child.ID())
	}
	pulumi.All(awaited...).ApplyT(func(values []any) (bool, error) {
		if slices.Contains(values, any(pulumi.ID(""))) {
			return false, nil // The engine skipped its creation.
		}
		answers := change.Facts{}
		for name, output := range reported {
			answers[name] = input.TextOf(output)
		}
		next := record.past.Then(planned, answers)
		if part == change.Whole {
			maps.Copy(next.Planned, r.settings)
		}
		return true, r.Ctx.RegisterResourceOutputs(record.child, outputsOf(next))
	})
}

func outputsOf(record change.Record) pulumi.Map {
	outputs := pulumi.Map{}
	var secret []string
	for key, facts := range map[string]change.Facts{"planned": record.Planned, "reported": record.Reported} {
		values := pulumi.StringMap{}
		for name, text := range facts {
			values[name] = pulumi.String(text.Value)
			if text.Secret || record.Planned[name].Secret {
				values[name] = text.AsSecret().Input
				secret = append(secret, name)
			}
		}
		outputs[key] = values
	}
	slices.Sort(secret)
	outputs["secret"] = pulumi.ToStringArray(slices.Compact(secret))
	return outputs
}
