package gke

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/change"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/fault"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/input"
)

// Google's provider does nothing about many fields that are left out. An input that is removed therefore meets one of three fates:
// it is held, since only a replacement could change it; its default is spelt out; or it lingers, and the preview says so.

// nameSet is a set of names that a record holds as one fact.
type nameSet map[string]bool

func namesIn(fact input.Text) nameSet {
	names := nameSet{}
	for name := range strings.FieldsSeq(fact.Value) {
		names[name] = true
	}
	return names
}

func (s nameSet) names() []string {
	return slices.DeleteFunc(input.Keys(s), func(name string) bool { return !s[name] })
}

func (s nameSet) fact() input.Text { return input.Plain(strings.Join(s.names(), " ")) }

// add never takes a name away.
func (s nameSet) add(names nameSet) {
	for name, in := range names {
		s[name] = s[name] || in
	}
}

// withHeldInputs puts back the removed inputs that a running cluster keeps, and names them.
func withHeldInputs(args GkeClusterArgs, deployed change.Record) (*GkeClusterArgs, []string) {
	var held []string
	hold := func(name string, field *pulumi.StringInput) bool {
		before := deployed.Planned[name]
		removed := *field == nil && before.Value != ""
		if removed {
			*field = before.Input
			held = append(held, name)
		}
		return removed
	}
	hold("ipRangePods", &args.IPRangePods)
	hold("ipRangeServices", &args.IPRangeServices)
	hold("masterIpv4CidrBlock", &args.MasterIpv4CidrBlock)
	ranges := input.Value(args.ManagedRanges)
	if cmp.Or(hold("managedRanges.pods", &ranges.Pods), hold("managedRanges.services", &ranges.Services)) {
		args.ManagedRanges = &ranges
	}
	if before := deployed.Planned["datapathProvider"]; args.DatapathProvider == nil && before.Value != "" {
		args.DatapathProvider = new(DatapathProvider(before.Value))
		held = append(held, "datapathProvider")
	}
	return &args, held
}

func warnOfHeldInputs(p *plan, faults *fault.List) {
	for _, name := range p.held {
		faults.Warn(fault.Path(name), "removing it has no effect, since the running cluster keeps %s. Put it back", p.deployed().Planned[name])
	}
}

// The fields that stay in what is sent once they have been there, with their default after the input has gone.
const (
	privateClusterField      = "privateClusterConfig"
	confidentialNodesField   = "confidentialNodes"
	ipEndpointsField         = "ipEndpointsConfig"
	binaryAuthorizationField = "binaryAuthorization"
	inTransitField           = "inTransitEncryptionConfig"
	bandwidthField           = "networkPerformanceConfig"
	secretSyncField          = "secretSyncConfig"
	userKeysField            = "userManagedKeysConfig"
	drainField               = "nodeDrainConfigs"
	fastSocketField          = "fastSocket"
	resourceLabelsField      = "nodeConfig.resourceLabels"
	gvnicField               = "gvnic"
	kubeletField             = "kubeletConfig"
	linuxField               = "linuxNodeConfig"
)

func (p *plan) planSpeltOut() {
	p.speltOut = namesIn(p.deployed().Planned[speltOutFact])
	p.speltOut.add(nameSet{
		privateClusterField:      p.hasPrivateAddress(),
		confidentialNodesField:   input.Value(p.args.EnableConfidentialNodes),
		ipEndpointsField:         p.args.EnableIPEndpoints != nil,
		binaryAuthorizationField: p.binaryAuthorization != nil,
		inTransitField:           p.args.networking().InTransitEncryptionConfig != nil,
		bandwidthField:           p.args.networking().TotalEgressBandwidthTier != nil,
		secretSyncField:          p.args.addOns().EnableSecretSync != nil,
		userKeysField:            p.args.controlPlane().UserManagedKeysConfig != nil,
	})
}

func (p *poolPlan) planSpeltOut() {
	p.speltOut = namesIn(p.deployed.Planned[speltOutFact])
	p.speltOut.add(nameSet{
		gvnicField:          input.Value(p.args.EnableGvnic),
		kubeletField:        p.kubelet() != nil,
		linuxField:          p.linux() != nil,
		resourceLabelsField: !p.resourceLabels.Empty(),
		drainField:          p.drain != PoolDrain{},
		fastSocketField:     p.machine.EnableFastSocket != nil,
		bandwidthField:      p.machine.TotalEgressBandwidthTier != nil,
	})
}

// lingering is an input whose setting outlives it.
type lingering struct {
	given bool
	// overwritten is set while its block is sent for another reason, which makes its removal take effect.
	overwritten bool
}

type lingeringInputs map[string]lingering

func (l lingeringInputs) fact() input.Text {
	given := nameSet{}
	for name, each := range l {
		given[name] = each.given
	}
	return given.fact()
}

func (p *plan) lingeringInputs() lingeringInputs {
	args := p.args
	provisioned := input.Value(p.provisioned)
	upgrades := provisioned.upgrades
	return lingeringInputs{
		"zones":                                   {given: p.zones.Set()},
		bootKeyFact:                               {p.autopilot && provisioned.bootDiskKey.Set(), p.sendsProvisioningDefaults()},
		"serviceExternalIps":                      {given: args.ServiceExternalIPs != nil},
		"gatewayApiChannel":                       {given: args.GatewayAPIChannel != nil},
		"enableL4IlbSubsetting":                   {given: input.Value(args.EnableL4IlbSubsetting)},
		"masterAuthorizedNetworks":                {args.MasterAuthorizedNetworks != nil, p.restricted || !p.ipEndpoints},
		"gcpPublicCidrsAccessEnabled":             {args.GcpPublicCidrsAccessEnabled != nil, p.googleRanges != nil || !p.ipEndpoints},
		"clusterDnsProvider":                      {p.usesCloudDNS(), args.ClusterDNSProvider != nil},
		"enableGcfs":                              {given: args.EnableGcfs != nil},
		"insecureKubeletReadonlyPortEnabled":      {given: args.InsecureKubeletReadonlyPortEnabled != nil},
		"enableWorkloadIdentity":                  {given: p.workloadPool.Set()},
		"authenticatorSecurityGroup":              {given: args.AuthenticatorSecurityGroup != nil},
		"rbacBindingConfig":                       {args.RbacBindingConfig != nil, p.rbac != nil},
		"workloadConfigAuditMode":                 {args.WorkloadConfigAuditMode != nil, args.WorkloadVulnerabilityMode != nil},
		"workloadVulnerabilityMode":               {given: args.WorkloadVulnerabilityMode != nil},
		"gcsFuseCsiDriver":                        {given: args.GcsFuseCsiDriver != nil},
		"statefulHa":                              {given: args.StatefulHa != nil},
		"enableSecretManagerAddon":                {given: args.EnableSecretManagerAddon != nil},
		"rayOperatorConfig":                       {given: args.RayOperatorConfig != nil},
		"cloudrun":                                {given: args.Cloudrun != nil},
		"loggingEnabledComponents":                {args.LoggingEnabledComponents != nil, args.LoggingService != nil},
		"monitoringEnabledComponents":             {args.MonitoringEnabledComponents != nil, args.tunesMetrics()},
		"monitoringEnableManagedPrometheus":       {given: args.MonitoringEnableManagedPrometheus != nil},
		"monitoringEnableObservabilityMetrics":    {args.MonitoringEnableObservabilityMetrics != nil, args.observesDatapath()},
		"monitoringEnableObservabilityRelay":      {args.MonitoringEnableObservabilityRelay != nil, args.observesDatapath()},
		"clusterTelemetryType":                    {given: args.ClusterTelemetryType != nil},
		"enableCostAllocation":                    {given: args.EnableCostAllocation != nil},
		"loggingVariant":                          {given: args.LoggingVariant != nil},
		"clusterAutoscaling.nodePoolSoakDuration": {upgrades.poolSoak != nil, upgrades.strategy != UpgradeStrategyBlueGreen},

		"controlPlane.anonymousAuthenticationConfigMode": {given: args.controlPlane().AnonymousAuthenticationConfigMode != nil},
		"controlPlane.gkeAutoUpgradeConfigPatchMode":     {given: args.controlPlane().GkeAutoUpgradeConfigPatchMode != nil},
		"controlPlane.userManagedKeysConfig":             {given: args.controlPlane().UserManagedKeysConfig != nil},
		"networking.networkTierConfig":                   {given: args.networking().NetworkTierConfig != nil},
		"addOns.lustreCsiDriver":                         {given: args.addOns().LustreCsiDriver != nil},
		"addOns.parallelstoreCsiDriver":                  {given: args.addOns().ParallelstoreCsiDriver != nil},
		"addOns.hpaProfile":                              {given: args.addOns().HpaProfile != nil},
		"addOns.monitoringAutoMonitoringConfigScope":     {given: args.addOns().MonitoringAutoMonitoringConfigScope != nil},
		"provisionedNodes.defaultComputeClassEnabled":    {given: args.provisionedNodes().DefaultComputeClassEnabled != nil},
		"provisionedNodes.cgroupMode":                    {given: args.provisionedNodes().CgroupMode != nil},
	}
}

func (p *poolPlan) lingeringInputs() lingeringInputs {
	given := p.args
	surges := p.upgrades.strategy == UpgradeStrategySurge
	return lingeringInputs{
		"nodeLocations":           {given: given.NodeLocations != nil},
		"locationPolicy":          {given.LocationPolicy != nil, !p.size.autoscaled},
		"nodePoolSoakDuration":    {given.NodePoolSoakDuration != nil, surges},
		"batchSoakDuration":       {given.BatchSoakDuration != nil, surges},
		"enableGcfs":              {given: given.EnableGcfs != nil},
		"enableConfidentialNodes": {given: given.EnableConfidentialNodes != nil},
		"cgroupMode":              {given: p.cgroupMode != nil},
		"resourceLabels":          {given: !p.resourceLabels.Empty()},
		"version":                 {given.Version != nil, p.autoUpgrade || p.version.Set()},

		"insecureKubeletReadonlyPortEnabled":   {given.InsecureKubeletReadonlyPortEnabled != nil, p.readonlyPort != nil},
		"hugepages.transparentHugepageEnabled": {given: p.hugepages.TransparentHugepageEnabled != nil},
		"storage.provisionedIops":              {given: p.storage.ProvisionedIops != nil},
		"storage.provisionedThroughput":        {given: p.storage.ProvisionedThroughput != nil},
		"storage.storagePools":                 {given: p.storage.StoragePools != nil},
		"machine.windowsNodeConfigOsVersion":   {given: p.machine.WindowsNodeConfigOsVersion != nil},
	}
}

func warnOfLingering(path fault.Path, deployed change.Record, now lingeringInputs, faults *fault.List) {
	for _, name := range input.Keys(namesIn(deployed.Planned[givenFact])) {
		if !now[name].given && !now[name].overwritten {
			faults.Warn(path.Field(name), "this change has no effect: GKE keeps the setting that was deployed. "+
				"Give the value that you want, or change it with gcloud")
		}
	}
}

// dnsProvider is the one that the cluster has once this update is deployed, if the program ever chose one.
func (p *plan) dnsProvider() input.Text {
	return cmp.Or(unlessOff(p.args.ClusterDNSProvider), p.deployed().Planned[dnsFact])
}

// provisionedCgroupMode outlives its input, since the provider sends the block's removal as an empty update, which GKE refuses.
func (p *plan) provisionedCgroupMode() input.Text {
	return cmp.Or(unlessOff(p.args.provisionedNodes().CgroupMode), p.deployed().Planned[cgroupFact])
}

// leavesCloudDNS is the only time that kube-dns is asked for by name: GKE reads that back as nothing, which the provider takes for a change.
func (p *plan) leavesCloudDNS() bool {
	hadIt := p.deployed().Planned[dnsFact].Is(string(DNSProviderCloudDNS))
	if p.running != nil {
		hadIt = first(p.running.DNS).Provider == string(DNSProviderCloudDNS)
	}
	return hadIt && input.Value(p.args.ClusterDNSProvider) == DNSProviderPlatformDefault
}
