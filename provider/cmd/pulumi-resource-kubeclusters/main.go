// Command pulumi-resource-kubeclusters is the plugin that the Pulumi engine starts.
package main

import (
	"context"
	"fmt"
	"os"

	p "github.com/pulumi/pulumi-go-provider"

	kubeclusters "github.com/kubeclusters/pulumi-kubeclusters"
	"github.com/kubeclusters/pulumi-kubeclusters/provider"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/plugin"
)

func main() {
	served := provider.New()
	// A YAML program asks for the schema on each new machine, and inferring it again would take longer than the components do.
	served.GetSchema = func(context.Context, p.GetSchemaRequest) (p.GetSchemaResponse, error) {
		return p.GetSchemaResponse{Schema: kubeclusters.Schema}, nil
	}
	if err := plugin.Serve(context.Background(), served); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}
