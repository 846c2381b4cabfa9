package component_test

import (
	"errors"
	"testing"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/catalog"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/change"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/cis"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/component"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/fault"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/harness"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/input"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/plugin"
)

type (
	toyArgs struct {
		Place              pulumi.StringInput `pulumi:"place"`
		DeletionProtection *bool              `pulumi:"deletionProtection,optional"`
		ProviderVersion    *string            `pulumi:"providerVersion,optional"`
	}
	Toy struct {
		pulumi.ResourceState
	}
	toyPipeline = component.Pipeline[toyArgs, *toyArgs, any, *Toy]
)

func newThing(ctx *pulumi.Context, name string, inputs pulumi.Map, opts ...pulumi.ResourceOption) (*pulumi.CustomResourceState, error) {
	made := &pulumi.CustomResourceState{}
	return made, ctx.RegisterResource("oci:index:Thing", name, inputs, made, opts...)
}

// toy is a whole component, whose stages a test may change first.
func toy(adjust func(*toyPipeline)) harness.Component {
	pipeline := toyPipeline{
		Token: "kubeclusters:component_test:Toy", Cloud: catalog.OCI, Protects: "toy",
		Settings: func(args *toyArgs) component.Settings {
			return component.Settings{DeletionProtection: args.DeletionProtection, ProviderVersion: args.ProviderVersion}
		},
		Plan:  func(args *toyArgs, _ component.Given) *toyArgs { return args },
		Check: func(*toyArgs, *fault.List) {},
		Fixed: func(args *toyArgs) change.Facts { return change.Facts{"place": input.TextOf(args.Place)} },
		Resources: func(run *component.Run, args *toyArgs) any {
			run.Record(change.Whole, nil, nil, component.Register(run, newThing, "thing", pulumi.Map{"place": args.Place}))
			return nil
		},
		Outputs: func(*component.Run, *toyArgs, any, []cis.Result, *Toy) {},
	}
	adjust(&pipeline)
	construct := func(ctx *pulumi.Context, name string, args *toyArgs, opts ...pulumi.ResourceOption) (*Toy, error) {
		self := &Toy{}
		return self, pipeline.Construct(ctx, name, self, args, opts)
	}
	return harness.Component{Provider: plugin.New(plugin.Component(construct)), Token: pipeline.Token}
}

func asItIs(*toyPipeline) {}

func TestNothingIsRegisteredBeforeTheChecks(t *testing.T) {
	outcome := toy(func(pipeline *toyPipeline) {
		pipeline.Lookups = func(run *component.Run, _ *toyArgs) { component.Register(run, newThing, "early", nil) }
	}).Up(t, harness.YAML(t, "place: here"))
	require.ErrorContains(t, outcome.Err, "test-early was registered before the checks had passed")
	assert.Empty(t, outcome.Children)
}

func TestAnErrorOfTheSDKEndsTheConstruction(t *testing.T) {
	outcome := toy(func(pipeline *toyPipeline) {
		pipeline.Resources = func(run *component.Run, _ *toyArgs) any {
			run.Must(errors.New("an argument is missing"))
			return component.Register(run, newThing, "late", nil)
		}
	}).Up(t, harness.YAML(t, "place: here"))
	require.ErrorContains(t, outcome.Err, "an argument is missing")
	assert.Empty(t, outcome.Children)
}

func TestARecordWithoutChildrenIsWrittenBeforeTheRunEnds(t *testing.T) {
	deployed := toy(func(pipeline *toyPipeline) {
		pipeline.Resources = func(run *component.Run, _ *toyArgs) any {
			late := pulumi.String("answer").ToStringOutput().ApplyT(func(answer string) string {
				time.Sleep(100 * time.Millisecond)
				return answer
			})
			run.Record(change.Whole, nil, component.Reported{"late": late.(pulumi.StringOutput)})
			return nil
		}
	}).MustUp(t, harness.YAML(t, "place: here"))
	record := deployed.Stack["urn:pulumi:test::test::"+component.RecordToken+"::test-deployed"].Outputs
	assert.Equal(t, map[string]any{"late": "answer"}, record.Mappable()["reported"])
}

func TestARecordKeepsASecretSecret(t *testing.T) {
	deployed := toy(asItIs).MustUp(t, harness.Inputs{}.With("place", harness.Secret("hidden")))
	record := deployed.Stack["urn:pulumi:test::test::"+component.RecordToken+"::test-deployed"].Outputs
	assert.True(t, record["planned"].ContainsSecrets())

	refused := toy(asItIs).After(deployed).Up(t, harness.YAML(t, "place: there"))
	require.Len(t, refused.Faults, 1)
	assert.Contains(t, refused.Faults[0], "place: was [secret], and a change replaces the toy")
	assert.Empty(t, refused.Changes)
}

func TestProviderVersions(t *testing.T) {
	toy(func(pipeline *toyPipeline) {
		pipeline.Plan = func(args *toyArgs, given component.Given) *toyArgs {
			if input.TextOf(args.Place).Is("newer") {
				given.Provider.Require("place", "5.0.0", given.Faults)
			}
			return args
		}
	}).Check(t, harness.YAML(t, "place: here"), map[string]harness.Expect{
		"a major alone":        {Set: map[string]any{"providerVersion": "5"}, Refused: "providerVersion", Saying: "whole version"},
		"a range":              {Set: map[string]any{"providerVersion": "^5.0.0"}, Refused: "providerVersion", Saying: "whole version"},
		"older than ours":      {Set: map[string]any{"providerVersion": "1.0.0"}, Refused: "providerVersion", Saying: "is older"},
		"a newer input":        {Set: map[string]any{"place": "newer"}, Refused: "place", Saying: "Set providerVersion"},
		"with a newer version": {Set: map[string]any{"place": "newer", "providerVersion": "v5.5.0"}},
	})
}
