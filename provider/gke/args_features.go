package gke

import (
	"github.com/pulumi/pulumi-go-provider/infer"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/input"
)

// AuthorizedNetwork is a range that may reach the control plane.
type AuthorizedNetwork struct {
	// The range, such as `203.0.113.0/24`.
	CidrBlock pulumi.StringInput `pulumi:"cidrBlock"`
	// What the console calls the range.
	DisplayName pulumi.StringInput `pulumi:"displayName,optional"`
}

// Annotate describes the type in the schema.
func (r *AuthorizedNetwork) Annotate(a infer.Annotator) {
	d := input.Describe(a, r, "A range that may reach the control plane.")
	d.Required(&r.CidrBlock, "The range, such as `203.0.113.0/24`.", input.InPlace)
	d.Optional(&r.DisplayName, "What the console calls the range.", "none", input.InPlace)
}

// ManagedRanges are the ranges that GKE makes itself.
type ManagedRanges struct {
	// The size or the block of the pods' range.
	Pods pulumi.StringInput `pulumi:"pods,optional"`
	// The size or the block of the services' range.
	Services pulumi.StringInput `pulumi:"services,optional"`
}

// Annotate describes the type in the schema.
func (r *ManagedRanges) Annotate(a infer.Annotator) {
	d := input.Describe(a, r, "The ranges that GKE makes itself. Each is a size such as `/16`, or a block such as `10.64.0.0/16`.")
	d.Optional(&r.Pods, "The size or the block of the pods' range.", "GKE's choice", input.ReplacesCluster)
	d.Optional(&r.Services, "The size or the block of the services' range.", "GKE's choice", input.ReplacesCluster)
}

// RbacBindingConfig limits what RBAC may grant to the groups that everyone is in.
type RbacBindingConfig struct {
	// Allows bindings to `system:anonymous` and `system:unauthenticated`.
	EnableInsecureBindingSystemUnauthenticated *bool `pulumi:"enableInsecureBindingSystemUnauthenticated,optional"`
	// Allows bindings to `system:authenticated`, which is anyone with a Google account.
	EnableInsecureBindingSystemAuthenticated *bool `pulumi:"enableInsecureBindingSystemAuthenticated,optional"`
}

// Annotate describes the type in the schema.
func (r *RbacBindingConfig) Annotate(a infer.Annotator) {
	d := input.Describe(a, r, "What RBAC may grant to the groups that everyone is in.")
	d.Optional(&r.EnableInsecureBindingSystemUnauthenticated, "Allows bindings to `system:anonymous` and `system:unauthenticated`.",
		"false from `cisLevel` 1, otherwise true", input.InPlace)
	d.Optional(&r.EnableInsecureBindingSystemAuthenticated, "Allows bindings to `system:authenticated`, which is anyone with a Google account.",
		"false from `cisLevel` 1, otherwise true", input.InPlace)
}

// DatabaseEncryption encrypts Kubernetes secrets with a Cloud KMS key.
type DatabaseEncryption struct {
	// Whether secrets are encrypted with the key.
	State *EncryptionState `pulumi:"state,optional"`
	// The key's id.
	KeyName pulumi.StringInput `pulumi:"keyName,optional"`
}

// Annotate describes the type in the schema.
func (r *DatabaseEncryption) Annotate(a infer.Annotator) {
	d := input.Describe(a, r, "Encryption of Kubernetes secrets with a Cloud KMS key.")
	d.Optional(&r.State, "Whether secrets are encrypted with the key.", "`ENCRYPTED`", input.InPlace)
	d.Optional(&r.KeyName, "The key's id. It must be in the cluster's region, and GKE's service agent must be allowed to use it.",
		"none", input.InPlace)
}

// FirewallLogConfig says what a firewall rule logs.
type FirewallLogConfig struct {
	// Logs the connections that match.
	Enabled *bool `pulumi:"enabled,optional"`
	// Whether log entries describe the instances and the network.
	Metadata *FirewallLogMetadata `pulumi:"metadata,optional"`
}

// Annotate describes the type in the schema.
func (f *FirewallLogConfig) Annotate(a infer.Annotator) {
	d := input.Describe(a, f, "What a firewall rule logs.")
	d.Optional(&f.Enabled, "Logs the connections that match.", "true", input.InPlace)
	d.Optional(&f.Metadata, "Whether log entries describe the instances and the network.", "`INCLUDE_ALL_METADATA`", input.InPlace)
}

// RayOperatorConfig sets up the Ray operator.
type RayOperatorConfig struct {
	// Runs the operator.
	Enabled *bool `pulumi:"enabled"`
	// Collects the logs of Ray clusters.
	LoggingEnabled *bool `pulumi:"loggingEnabled,optional"`
	// Collects the metrics of Ray clusters.
	MonitoringEnabled *bool `pulumi:"monitoringEnabled,optional"`
}

// Annotate describes the type in the schema.
func (r *RayOperatorConfig) Annotate(a infer.Annotator) {
	d := input.Describe(a, r, "The Ray operator.")
	d.Required(&r.Enabled, "Runs the operator.", input.InPlace)
	d.Optional(&r.LoggingEnabled, "Collects the logs of Ray clusters.", "false", input.InPlace)
	d.Optional(&r.MonitoringEnabled, "Collects the metrics of Ray clusters.", "false", input.InPlace)
}

// MaintenanceExclusion is a period without automatic upgrades.
type MaintenanceExclusion struct {
	// The period's name.
	Name pulumi.StringInput `pulumi:"name"`
	// Its start, in RFC 3339.
	StartTime pulumi.StringInput `pulumi:"startTime"`
	// Its end, in RFC 3339.
	EndTime pulumi.StringInput `pulumi:"endTime"`
	// Which upgrades are held back.
	ExclusionScope *ExclusionScope `pulumi:"exclusionScope,optional"`
}

// Annotate describes the type in the schema.
func (m *MaintenanceExclusion) Annotate(a infer.Annotator) {
	d := input.Describe(a, m, "A period without automatic upgrades.")
	d.Required(&m.Name, "The period's name.", input.InPlace)
	d.Required(&m.StartTime, "Its start, in RFC 3339.", input.InPlace)
	d.Required(&m.EndTime, "Its end, in RFC 3339.", input.InPlace)
	d.Optional(&m.ExclusionScope, "Which upgrades are held back.", "all", input.InPlace)
}

// GpuResource limits the GPUs of one type in an auto-provisioned cluster.
type GpuResource struct {
	// The GPU type, such as `nvidia-l4`.
	ResourceType pulumi.StringInput `pulumi:"resourceType"`
	// The fewest GPUs.
	Minimum *int `pulumi:"minimum,optional" input:"min=0"`
	// The most GPUs.
	Maximum *int `pulumi:"maximum" input:"min=1"`
}

// Annotate describes the type in the schema.
func (g *GpuResource) Annotate(a infer.Annotator) {
	d := input.Describe(a, g, "Limits on the GPUs of one type in the whole cluster.")
	d.Required(&g.ResourceType, "The GPU type, such as `nvidia-l4`.", input.InPlace)
	d.Optional(&g.Minimum, "The fewest GPUs.", "0", input.InPlace)
	d.Required(&g.Maximum, "The most GPUs.", input.InPlace)
}

// ClusterAutoscaling holds the autoscaler's profile and node auto-provisioning.
type ClusterAutoscaling struct {
	// Lets GKE make and delete pools.
	Enabled *bool `pulumi:"enabled,optional"`
	// How eagerly nodes are removed, in all pools.
	AutoscalingProfile *AutoscalingProfile `pulumi:"autoscalingProfile,optional"`
	// The fewest cores in the cluster.
	MinCPUCores *int `pulumi:"minCpuCores,optional" input:"min=0"`
	// The most cores in the cluster.
	MaxCPUCores *int `pulumi:"maxCpuCores,optional" input:"min=1"`
	// The least memory in the cluster.
	MinMemoryGb *int `pulumi:"minMemoryGb,optional" input:"min=0"`
	// The most memory in the cluster.
	MaxMemoryGb *int `pulumi:"maxMemoryGb,optional" input:"min=1"`
	// The GPUs that may be provisioned.
	GpuResources []GpuResource `pulumi:"gpuResources,optional"`
	// Replaces unhealthy nodes.
	AutoRepair *bool `pulumi:"autoRepair,optional"`
	// Keeps nodes at the control plane's version.
	AutoUpgrade *bool `pulumi:"autoUpgrade,optional"`
	// The boot disk's size in GB.
	DiskSize *int `pulumi:"diskSize,optional" input:"min=10"`
	// The boot disk's type.
	DiskType pulumi.StringInput `pulumi:"diskType,optional"`
	// The boot disk's Cloud KMS key.
	BootDiskKmsKey pulumi.StringInput `pulumi:"bootDiskKmsKey,optional"`
	// The node image.
	ImageType pulumi.StringInput `pulumi:"imageType,optional"`
	// Boots only signed components.
	EnableSecureBoot *bool `pulumi:"enableSecureBoot,optional"`
	// Checks each boot against a baseline.
	EnableIntegrityMonitoring *bool `pulumi:"enableIntegrityMonitoring,optional"`
	// How nodes are upgraded.
	Strategy *UpgradeStrategy `pulumi:"strategy,optional"`
	// The extra nodes during a surge upgrade.
	MaxSurge *int `pulumi:"maxSurge,optional" input:"min=0"`
	// The nodes that may be down during a surge upgrade.
	MaxUnavailable *int `pulumi:"maxUnavailable,optional" input:"min=0"`
	// How long the old nodes stay after a blue-green upgrade, in seconds such as `3600s`.
	NodePoolSoakDuration pulumi.StringInput `pulumi:"nodePoolSoakDuration,optional"`
	// The pause after each blue-green batch, in seconds such as `60s`.
	BatchSoakDuration pulumi.StringInput `pulumi:"batchSoakDuration,optional"`
	// The share of the nodes in a blue-green batch.
	BatchPercentage *float64 `pulumi:"batchPercentage,optional" input:"min=0,max=1"`
	// The nodes in a blue-green batch.
	BatchNodeCount *int `pulumi:"batchNodeCount,optional" input:"min=1"`
}

// Annotate describes the type in the schema.
func (c *ClusterAutoscaling) Annotate(a infer.Annotator) {
	d := input.Describe(a, c, "The autoscaler's profile, and the pools that GKE makes by itself.")
	d.Optional(&c.Enabled, "Lets GKE make and delete pools. It needs `maxCpuCores` and `maxMemoryGb`.",
		"false", "Switching it on may replace the cluster: it does when `bootDiskKmsKey` is not the key that GKE holds.")
	d.Optional(&c.AutoscalingProfile, "How eagerly nodes are removed, in all pools.", "`BALANCED`", input.InPlace)
	d.Optional(&c.MinCPUCores, "The fewest cores in the cluster.", "0", input.InPlace)
	d.Optional(&c.MaxCPUCores, "The most cores in the cluster.", "none", input.InPlace)
	d.Optional(&c.MinMemoryGb, "The least memory in the cluster.", "0", input.InPlace)
	d.Optional(&c.MaxMemoryGb, "The most memory in the cluster.", "none", input.InPlace)
	d.Optional(&c.GpuResources, "The GPUs that may be provisioned.", "none", input.PerField)
	d.Optional(&c.AutoRepair, "Replaces unhealthy nodes.", trueUnlessAlpha, input.InPlace)
	d.Optional(&c.AutoUpgrade, "Keeps nodes at the control plane's version.", trueUnlessAlpha, input.InPlace)
	d.Optional(&c.DiskSize, "The boot disk's size in GB.", "100", input.InPlace)
	d.Optional(&c.DiskType, "The boot disk's type.", "`pd-standard`", input.InPlace)
	d.Optional(&c.BootDiskKmsKey, "The boot disk's Cloud KMS key.", "the cluster's `bootDiskKmsKey`", input.ReplacesCluster)
	d.Optional(&c.ImageType, "The node image.", "`COS_CONTAINERD`", input.InPlace)
	d.Optional(&c.EnableSecureBoot, "Boots only signed components.", "true at `cisLevel` 2, otherwise false", input.InPlace)
	d.Optional(&c.EnableIntegrityMonitoring, "Checks each boot against a baseline.", "true", input.InPlace)
	d.Optional(&c.Strategy, "How nodes are upgraded.", "`SURGE`", input.InPlace)
	d.Optional(&c.MaxSurge, "The extra nodes during a surge upgrade.", "1", input.InPlace)
	d.Optional(&c.MaxUnavailable, "The nodes that may be down during a surge upgrade.", "0", input.InPlace)
	d.Optional(&c.NodePoolSoakDuration, "How long the old nodes stay after a blue-green upgrade, in seconds such as `3600s`.",
		"GKE's choice", input.InPlace)
	d.Optional(&c.BatchSoakDuration, "The pause after each blue-green batch, in seconds such as `60s`.", "none", input.InPlace)
	d.Optional(&c.BatchPercentage, "The share of the nodes in a blue-green batch.", "`batchNodeCount` applies", input.InPlace)
	d.Optional(&c.BatchNodeCount, "The nodes in a blue-green batch.", "1 unless `batchPercentage` is given", input.InPlace)
}
