package gke

import (
	"github.com/pulumi/pulumi-gcp/sdk/v8/go/gcp/container"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/input"
)

// Shorter names for the SDK's types.
type (
	provisioningArgs          = container.ClusterClusterAutoscalingAutoProvisioningDefaultsArgs
	provisioningUpgradeArgs   = container.ClusterClusterAutoscalingAutoProvisioningDefaultsUpgradeSettingsArgs
	provisioningBlueGreenArgs = container.ClusterClusterAutoscalingAutoProvisioningDefaultsUpgradeSettingsBlueGreenSettingsArgs
	provisioningRolloutArgs   = container.ClusterClusterAutoscalingAutoProvisioningDefaultsUpgradeSettingsBlueGreenSettingsStandardRolloutPolicyArgs
)

// sendsProvisioningDefaults reports whether that block is sent. Left out, the provider keeps what the cluster has.
func (p *plan) sendsProvisioningDefaults() bool {
	nodes := p.provisioned
	return nodes != nil && (!p.autopilot || nodes.account.Set() || nodes.bootDiskKey.Set())
}

// setProvisioning describes the nodes that GKE makes by itself.
func setProvisioning(args *container.ClusterArgs, p *plan) {
	given := input.Value(p.args.ClusterAutoscaling)
	nodes := p.provisioned
	autoscaling := container.ClusterClusterAutoscalingArgs{
		Enabled:            boolOrFalse(given.Enabled),
		AutoscalingProfile: pulumi.String(input.Or(given.AutoscalingProfile, AutoscalingProfileBalanced)),
	}
	switch {
	case nodes == nil:
		args.ClusterAutoscaling = autoscaling
		return
	case !p.autopilot:
		autoscaling.ResourceLimits = resourceLimits(given)
		autoscaling.AutoProvisioningDefaults = provisioningDefaults(p)
		args.ClusterAutoscaling = autoscaling
	case p.sendsProvisioningDefaults():
		args.ClusterAutoscaling = container.ClusterClusterAutoscalingArgs{
			AutoProvisioningDefaults: provisioningArgs{
				ServiceAccount: nodes.account.Input,
				BootDiskKmsKey: nodes.bootDiskKey.Input,
			},
		}
	}
	// The cluster's tag is always there, so that a rule added later reaches nodes that already run.
	auto := container.ClusterNodePoolAutoConfigArgs{
		NetworkTags: container.ClusterNodePoolAutoConfigNetworkTagsArgs{
			Tags: union(input.NewList(p.tag), input.ListOf(p.args.NetworkTags)).Input,
		},
	}
	if port := portSetting(p.args.InsecureKubeletReadonlyPortEnabled); port != nil && p.autopilot {
		auto.NodeKubeletConfig = container.ClusterNodePoolAutoConfigNodeKubeletConfigArgs{
			InsecureKubeletReadonlyPortEnabled: port,
		}
	}
	auto.ResourceManagerTags = orNone(input.MapOf(p.args.provisionedNodes().ResourceManagerTags))
	if mode := p.provisionedCgroupMode(); mode.Value != "" {
		auto.LinuxNodeConfig = container.ClusterNodePoolAutoConfigLinuxNodeConfigArgs{CgroupMode: mode.Input}
	}
	args.NodePoolAutoConfig = auto
}

func resourceLimits(given ClusterAutoscaling) (limits container.ClusterClusterAutoscalingResourceLimitArray) {
	for _, limit := range append([]GpuResource{
		{pulumi.String("cpu"), given.MinCPUCores, given.MaxCPUCores}, {pulumi.String("memory"), given.MinMemoryGb, given.MaxMemoryGb},
	}, given.GpuResources...) {
		limits = append(limits, container.ClusterClusterAutoscalingResourceLimitArgs{
			ResourceType: limit.ResourceType,
			Minimum:      pulumi.Int(input.Value(limit.Minimum)),
			Maximum:      pulumi.Int(*limit.Maximum),
		})
	}
	return limits
}

func provisioningDefaults(p *plan) provisioningArgs {
	given := p.args.ClusterAutoscaling
	nodes := p.provisioned
	planned := nodes.upgrades
	upgrades := provisioningUpgradeArgs{Strategy: pulumi.String(planned.strategy)}
	if planned.strategy == UpgradeStrategySurge {
		upgrades.MaxSurge = pulumi.Int(planned.maxSurge)
		upgrades.MaxUnavailable = pulumi.Int(planned.maxUnavailable)
	} else {
		upgrades.BlueGreenSettings = provisioningBlueGreenArgs{
			NodePoolSoakDuration:  planned.poolSoak,
			StandardRolloutPolicy: provisioningRolloutArgs(planned.rollout()),
		}
	}
	return provisioningArgs{
		ServiceAccount:  nodes.account.Input,
		OauthScopes:     union(p.scopes).Input,
		BootDiskKmsKey:  nodes.bootDiskKey.Input,
		ImageType:       nodes.image.Input,
		DiskSize:        pulumi.Int(input.Or(given.DiskSize, defaultDiskSize)),
		DiskType:        input.TextOr(given.DiskType, defaultDiskType).Input,
		UpgradeSettings: upgrades,
		Management: container.ClusterClusterAutoscalingAutoProvisioningDefaultsManagementArgs{
			AutoRepair:  pulumi.Bool(nodes.autoRepair),
			AutoUpgrade: pulumi.Bool(nodes.autoUpgrade),
		},
		ShieldedInstanceConfig: container.ClusterClusterAutoscalingAutoProvisioningDefaultsShieldedInstanceConfigArgs{
			EnableSecureBoot:          pulumi.Bool(nodes.secureBoot),
			EnableIntegrityMonitoring: pulumi.Bool(nodes.integrity),
		},
	}
}
