package gke

import (
	"cmp"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/change"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/cis"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/component"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/input"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/kubeconfig"
)

const (
	defaultTimeout = "45m"
	defaultMaxPods = 110
)

// plan is the cluster as it will be sent. Inputs with no default to work out are read from args.
type plan struct {
	args     *GkeClusterArgs
	preview  bool
	provider component.ProviderVersion
	past     change.Past
	// host is nil unless the plan is of pools alone.
	host *host
	// held names the removed inputs that are back in args, and speltOut the fields that are sent even at their default.
	held     []string
	speltOut nameSet

	name, project, region, location input.Text
	network, subnetwork             input.Text
	endpointSubnetwork              input.Text
	zones                           input.List
	regional, autopilot, alpha      bool
	channel                         ReleaseChannel
	// tag is the network tag of every node.
	tag input.Text

	privateNodes, privateEndpoint, ipEndpoints bool
	// restricted reports whether authorized networks are on, and needsAllowList whether the level asks the user to list them.
	restricted, needsAllowList bool
	googleRanges               *bool
	// endpoint is the one that the kubeconfig uses.
	endpoint                   kubeconfig.Endpoint
	dataplaneV2, networkPolicy bool
	intranodeVisibility        *bool
	firewall                   firewallPlan

	account             accountPlan
	workloadPool        input.Text
	nodeMetadata        NodeMetadata
	rbac                *RbacBindingConfig
	secretsState        EncryptionState
	secretsKey          input.Text
	binaryAuthorization *bool
	posture             SecurityPostureMode

	scopes         input.List
	pools          []*poolPlan
	exactPoolNames bool
	// model is the pool that GKE's own first pool is modelled on.
	model *poolPlan
	// provisioned stands for the nodes that GKE makes by itself. It is nil without auto-provisioning or Autopilot.
	provisioned *nodesPlan

	// defaultPool is GKE's own first pool. It is nil unless that is kept.
	defaultPool *nodesPlan

	// The look-ups fill these in. running is nil before the first deployment, and when GKE did not answer.
	addresses addresses
	running   *runningCluster
}

type firewallPlan struct{ cluster, webhooks, shadow bool }

func (f firewallPlan) any() bool { return f.cluster || f.webhooks || f.shadow }

type accountPlan struct {
	create bool
	// email is unset when the nodes fall back on Compute Engine's default account.
	id, email     input.Text
	registryRoles []string
}

func planCluster(args *GkeClusterArgs, given component.Given) *plan {
	deployed := given.Past[change.Whole]
	recallBootKey(deployed)
	completed, held := withHeldInputs(*args, deployed)
	p := planInputs(completed, given)
	if len(held) > 0 && len(deployed.Differing(fixedInCluster(p))) > 0 {
		p = planInputs(args, given) // A new cluster holds nothing.
	} else {
		p.held = held
	}
	p.endpoint = input.Value(args.KubeconfigOptions).Check(kubeconfigSupport(p), given.Faults)
	return p
}

func planInputs(args *GkeClusterArgs, given component.Given) *plan {
	p := &plan{
		provider:       given.Provider,
		past:           given.Past,
		exactPoolNames: input.Value(args.ExactNodePoolNames),
		args:           args,
		preview:        given.Preview,
		name:           input.TextOf(args.Name),
		project:        input.TextOf(args.ProjectID),
		zones:          input.ListOf(args.Zones),
		regional:       input.Or(args.Regional, true),
		autopilot:      input.Value(args.EnableAutopilot),
		alpha:          input.Value(args.EnableKubernetesAlpha),
		channel:        input.Or(args.ReleaseChannel, ReleaseChannelRegular),
	}
	p.tag = input.Sprintf("gke-%s", p.name)
	p.planPlace()
	p.planAccess(given.Audit)
	p.planTraffic(given.Audit)
	p.planAccount(given.Audit)
	p.planIdentity(given.Audit)
	p.planSecurity(given.Audit)
	p.planPools(given.Audit)
	p.planSpeltOut()
	return p
}

func (p *plan) planPlace() {
	p.region = input.TextOf(p.args.Region)
	p.location = p.region
	if !p.regional && len(p.zones.Items) > 0 {
		p.location = p.zones.Items[0]
		p.region = cmp.Or(p.region, p.location.Then(regionOf))
	}
	p.region = cmp.Or(p.region, input.Unknown())
	host := cmp.Or(input.TextOf(p.args.NetworkProjectID), p.project)
	p.network = resourcePath(input.TextOf(p.args.Network), input.Sprintf("projects/%s/global/networks", host))
	p.subnetwork = p.subnetworkID(p.args.Subnetwork)
	p.endpointSubnetwork = p.subnetworkID(p.args.PrivateEndpointSubnetwork)
}

func (p *plan) networkProject() input.Text {
	return segmentOf(p.network, "projects")
}

func (p *plan) subnetworkID(given pulumi.StringInput) input.Text {
	return resourcePath(input.TextOf(given), input.Sprintf("projects/%s/regions/%s/subnetworks", p.networkProject(), p.region))
}

func (p *plan) planAccess(audit *cis.Audit) {
	args := p.args
	// The provider replaces the cluster on a change, so this default cannot follow the level.
	p.privateNodes = input.Or(args.EnablePrivateNodes, true)
	p.ipEndpoints = input.Or(args.EnableIPEndpoints, true)
	if !p.ipEndpoints {
		p.privateEndpoint = true // GKE reads a cluster with no public address back in that way.
		return
	}
	p.privateEndpoint = input.Or(args.EnablePrivateEndpoint, audit.Enforces(controlPrivateEndpoint, cis.Cluster))
	p.needsAllowList = audit.Enforces(controlAllowList, cis.Cluster)
	p.googleRanges = args.GcpPublicCidrsAccessEnabled
	if p.needsAllowList {
		p.googleRanges = cmp.Or(p.googleRanges, new(false))
	}
	p.restricted = p.privateEndpoint || p.googleRanges != nil || args.MasterAuthorizedNetworks != nil
}

func (p *plan) planTraffic(audit *cis.Audit) {
	args := p.args
	p.dataplaneV2 = p.autopilot || input.Value(args.DatapathProvider) == DatapathProviderAdvanced
	p.networkPolicy = input.Or(args.NetworkPolicy, !p.dataplaneV2 && audit.Enforces(controlNetworkPolicy, cis.Cluster))
	if !p.autopilot {
		p.intranodeVisibility = new(input.Or(args.EnableIntranodeVisibility, audit.Enforces(controlPodTraffic, cis.Cluster)))
	}
	p.firewall.cluster = input.Or(args.AddClusterFirewallRules, audit.Enforces(controlFirewall, cis.Cluster))
	p.firewall.webhooks = input.Or(args.AddMasterWebhookFirewallRules, p.firewall.cluster)
	p.firewall.shadow = input.Value(args.AddShadowFirewallRules)
}

func (p *plan) planAccount(audit *cis.Audit) {
	args := p.args
	p.account.create = input.Or(args.CreateServiceAccount, args.ServiceAccount == nil)
	if !p.account.create {
		p.account.email = input.TextOf(args.ServiceAccount)
		return
	}
	derived := input.Derive(func(identity []string) string {
		return suffixed(identity[0], accountID.most, identity...)
	}, p.tag, p.location)
	p.account.id = cmp.Or(input.TextOf(args.ServiceAccountName), derived)
	p.account.email = accountEmail(p.account.id, p.project)
	if input.Value(args.GrantRegistryAccess) {
		p.account.registryRoles = []string{"roles/artifactregistry.reader"}
		if !audit.EnforcesUnwaived(controlPullOnly, cis.Cluster) {
			p.account.registryRoles = append(p.account.registryRoles, roleBucketReader)
		}
	}
}

func (p *plan) planIdentity(audit *cis.Audit) {
	p.nodeMetadata = input.Or(p.args.NodeMetadata, NodeMetadataGCE)
	if input.Or(p.args.EnableWorkloadIdentity, true) {
		p.workloadPool = cmp.Or(input.TextOf(p.args.IdentityNamespace), input.Sprintf("%s.svc.id.goog", p.project))
		p.nodeMetadata = input.Or(p.args.NodeMetadata, NodeMetadataGKE)
	}
	// Both fields are sent, because the provider takes a missing one for false.
	if closed := audit.Enforces(controlOpenBindings, cis.Cluster); closed || p.args.RbacBindingConfig != nil {
		given := input.Value(p.args.RbacBindingConfig)
		p.rbac = &RbacBindingConfig{
			EnableInsecureBindingSystemUnauthenticated: cmp.Or(given.EnableInsecureBindingSystemUnauthenticated, new(!closed)),
			EnableInsecureBindingSystemAuthenticated:   cmp.Or(given.EnableInsecureBindingSystemAuthenticated, new(!closed)),
		}
	}
}

func (p *plan) planSecurity(audit *cis.Audit) {
	args := p.args
	p.binaryAuthorization = cmp.Or(args.EnableBinaryAuthorization, ifTrue(audit.Enforces(controlTrustedImages, cis.Cluster)))
	p.posture = input.Or(args.SecurityPostureMode, SecurityPostureModeDisabled)
	if args.SecurityPostureMode == nil && audit.Enforces(controlPosture, cis.Cluster) {
		p.posture = SecurityPostureModeBasic
	}
	p.secretsState = EncryptionStateDecrypted
	for _, encryption := range args.DatabaseEncryption {
		p.secretsState = input.Or(encryption.State, EncryptionStateEncrypted)
		p.secretsKey = input.TextOf(encryption.KeyName)
	}
}

func (p *plan) keepsDefaultPool() bool { return !input.Or(p.args.RemoveDefaultNodePool, true) }

func (p *plan) hasPrivateAddress() bool { return p.privateNodes || p.privateEndpoint }

func (p *plan) usesCloudDNS() bool {
	return input.Value(p.args.ClusterDNSProvider) == DNSProviderCloudDNS
}

func (p *plan) configuresKubeDNS() bool {
	return len(p.args.StubDomains) > 0 || !input.ListOf(p.args.UpstreamNameservers).Empty()
}

func (g *GkeClusterArgs) observesDatapath() bool {
	return g.MonitoringEnableObservabilityMetrics != nil || g.MonitoringEnableObservabilityRelay != nil
}

// tunesMetrics reports whether the monitoring block is sent, which must list the components.
func (g *GkeClusterArgs) tunesMetrics() bool {
	return g.MonitoringEnabledComponents != nil || g.MonitoringEnableManagedPrometheus != nil || g.observesDatapath() ||
		g.addOns().MonitoringAutoMonitoringConfigScope != nil
}
