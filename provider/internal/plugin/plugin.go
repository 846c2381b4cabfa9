// Package plugin serves components through pulumi-go-provider, behind the input layer.
package plugin

import (
	"context"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi-go-provider/infer"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/component"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/fault"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/input"
)

// Component wraps a constructor for New.
func Component[A any, R pulumi.ComponentResource](construct infer.ComponentFn[*A, R]) infer.InferredComponent {
	return admitting[A]{infer.ComponentF(onOwnStack(construct))}
}

// onOwnStack keeps the server's twenty frames out of the stack trace that the engine saves with every child.
// They would be a third of a stack's state, all of which the engine serialises at each step.
func onOwnStack[A any, R pulumi.ComponentResource](construct infer.ComponentFn[A, R]) infer.ComponentFn[A, R] {
	return func(ctx *pulumi.Context, name string, args A, opts ...pulumi.ResourceOption) (made R, err error) {
		var running sync.WaitGroup
		running.Go(func() { made, err = construct(ctx, name, args, opts...) })
		running.Wait()
		return made, err
	}
}

type admitting[A any] struct{ infer.InferredComponent }

func (c admitting[A]) Construct(ctx context.Context, request p.ConstructRequest) (p.ConstructResponse, error) {
	faults := &fault.List{}
	admitted, dependencies := input.Admit[A](request.Inputs, faults)
	request.Inputs = admitted
	request.Dependencies = append(request.Dependencies, dependencies...)
	return c.InferredComponent.Construct(component.ThroughPlugin(ctx, faults), request)
}

// New builds a provider that serves the components.
func New(components ...infer.InferredComponent) p.Provider {
	provider := infer.Provider(infer.Options{Metadata: metadata, Components: components})
	provider.GetSchema = completed(provider.GetSchema)
	return provider
}
