package gke

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-gcp/sdk/v8/go/gcp/container"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/change"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/component"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/fault"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/input"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/kube"
)

// maxSkew is how many minor versions GKE lets nodes trail the control plane.
const maxSkew = 2

// The names of facts that the records hold, besides those of fixedInCluster and of a pool's fixed settings.
const (
	nameFact          = "name"
	projectFact       = "projectId"
	locationFact      = "location"
	versionFact       = "kubernetesVersion"
	masterVersionFact = "masterVersion"
	fqdnFact          = "enableFqdnNetworkPolicy"
	accountFact       = "serviceAccount"
	dnsFact           = "clusterDnsProvider"
	cgroupFact        = "provisionedCgroupMode"
	bootKeyFact       = "bootDiskKmsKey"
	keptBootKeyFact   = "keptBootDiskKmsKey"
	dnsScopeFact      = "clusterDnsScope"
	poolsFact         = "pools"
	givenFact         = "given"
	speltOutFact      = "speltOut"

	budgetsFact   = "respectsBudgets"
	cloudNameFact = "cloudName"
	childFact     = "child"
	machineFact   = "machineType"
)

// records names a record for each pool.
func (g *GkeClusterArgs) records() (parts []string) {
	for _, pool := range slices.Concat(g.linuxPools(), g.WindowsNodePools) {
		parts = append(parts, poolRecord(pool.Name))
	}
	return parts
}

func poolRecord(label string) string { return "pool-" + label }

func (p *plan) deployed() change.Record { return p.past[change.Whole] }

// fixedInCluster are the values whose change replaces the cluster.
func fixedInCluster(p *plan) change.Facts {
	args := p.args
	ranges := input.Value(args.ManagedRanges)
	facts := change.Facts{
		nameFact:                    p.name,
		projectFact:                 p.project,
		"description":               input.TextOf(args.Description),
		"regional":                  input.PlainOf(p.regional),
		"network":                   p.network,
		"subnetwork":                p.subnetwork,
		"ipRangePods":               input.TextOf(args.IPRangePods),
		"ipRangeServices":           input.TextOf(args.IPRangeServices),
		"managedRanges.pods":        input.TextOf(ranges.Pods),
		"managedRanges.services":    input.TextOf(ranges.Services),
		"datapathProvider":          unlessOff(args.DatapathProvider),
		"enableAutopilot":           input.PlainOf(p.autopilot),
		"enablePrivateNodes":        input.PlainOf(p.privateNodes),
		"masterIpv4CidrBlock":       input.TextOf(args.MasterIpv4CidrBlock),
		"privateEndpointSubnetwork": p.endpointSubnetwork,
		"defaultMaxPodsPerNode":     input.PlainOf(input.Or(args.DefaultMaxPodsPerNode, defaultMaxPods)),
		"enableConfidentialNodes":   input.PlainOf(input.Value(args.EnableConfidentialNodes)),
		"enableKubernetesAlpha":     input.PlainOf(p.alpha),
		"enableTpu":                 input.PlainOf(input.Value(args.EnableTpu)),
		"issueClientCertificate":    input.PlainOf(input.Value(args.IssueClientCertificate)),
	}
	if p.sendsProvisioningDefaults() {
		facts[bootKeyFact] = p.provisioned.bootDiskKey
	}
	facts[locationPath(p.regional)] = p.location
	if !input.Value(args.EnableFqdnNetworkPolicy) {
		facts[fqdnFact] = input.PlainOf(false) // It is switched on in place.
	}
	if p.autopilot {
		facts["additiveVpcScopeDnsDomain"] = input.TextOf(args.AdditiveVpcScopeDNSDomain)
	}
	maps.Copy(facts, fixedInControlPlane(p))
	// The account follows the cluster's name and place, so it is named only when nothing else explains its change.
	if p.autopilot && len(p.deployed().Differing(facts)) == 0 {
		facts[accountFact] = p.account.email
	}
	return facts
}

func fixedInControlPlane(p *plan) change.Facts {
	deployed := p.deployed().Planned
	keys := p.args.controlPlane().UserManagedKeysConfig
	facts := input.Value(keys).authorities()
	if keys == nil {
		for name := range facts {
			facts[name] = deployed[name] // A running cluster is left with them.
		}
	}
	// Beta APIs are added in place.
	apis := p.args.betaAPIs()
	for before := range strings.SplitSeq(deployed[string(betaAPIsPath)].Value, ", ") {
		if before != "" && !slices.ContainsFunc(apis.Items, input.Plain(before).Same) {
			facts[string(betaAPIsPath)] = apis.Joined()
		}
	}
	return facts
}

// recallBootKey lets the key that GKE reported stand in for a planned one. None is planned while auto-provisioning is off,
// and switching it on with any other key replaces the cluster.
func recallBootKey(deployed change.Record) {
	if kept := deployed.Reported[keptBootKeyFact]; kept.Known && !deployed.Planned[bootKeyFact].Set() {
		deployed.Planned[bootKeyFact] = kept
	}
}

func locationPath(regional bool) string {
	if regional {
		return "region"
	}
	return "zones[0]"
}

// recordCluster saves what a later run compares the cluster with.
func recordCluster(run *component.Run, p *plan, made *container.Cluster) {
	bootKey := made.ClusterAutoscaling.AutoProvisioningDefaults().BootDiskKmsKey().Elem()
	run.Record(change.Whole, plannedOfCluster(p), component.Reported{
		nameFact:          made.Name,
		projectFact:       made.Project,
		locationFact:      made.Location,
		"description":     made.Description.Elem(),
		"network":         made.Network.Elem(),
		"subnetwork":      made.Subnetwork,
		versionFact:       made.MinMasterVersion.Elem(),
		masterVersionFact: component.SecretWith(made.MasterVersion, input.TextOf(p.args.KubernetesVersion)),
		keptBootKeyFact:   component.SecretWith(bootKey, input.Value(p.provisioned).bootDiskKey),
	}, made)
}

// plannedOfCluster are the other values that a later run compares itself with.
func plannedOfCluster(p *plan) change.Facts {
	return change.Facts{
		locationFact:         p.location,
		versionFact:          input.TextOf(p.args.KubernetesVersion),
		fqdnFact:             input.PlainOf(input.Value(p.args.EnableFqdnNetworkPolicy)),
		accountFact:          p.account.email,
		dnsFact:              p.dnsProvider(),
		cgroupFact:           p.provisionedCgroupMode(),
		dnsScopeFact:         unlessOff(p.args.ClusterDNSScope),
		string(betaAPIsPath): p.args.betaAPIs().Joined(),
		poolsFact:            p.poolLabels().fact(),
		givenFact:            p.lingeringInputs().fact(),
		speltOutFact:         p.speltOut.fact(),
	}
}

func checkChange(p *plan, past change.Past, faults *fault.List) {
	deployed := past[change.Whole]
	checkVersionChange(p, faults)
	warnOfHeldInputs(p, faults)
	warnOfLingering("", deployed, p.lingeringInputs(), faults)
	if scope := unlessOff(p.args.ClusterDNSScope); scope.Is(string(DNSScopeVPC)) && deployed.Differs(dnsScopeFact, scope) {
		faults.Warn(dnsScopeFact, "GKE accepts VPC_SCOPE only on a new cluster, and may refuse this update. Use additiveVpcScopeDnsDomain")
	}
	if p.keepsDefaultPool() && p.defaultPool == nil {
		faults.Warn("removeDefaultNodePool", "false has no effect, since default-pool is gone and GKE does not make it again. Remove it")
	}
	checkPoolChanges(p, faults)
}

// runningVersion is the control plane's. GKE upgrades it by itself, so the record counts only where GKE did not answer.
func (p *plan) runningVersion() (version input.Text, doubt string) {
	version, doubt = p.deployed().Reported[masterVersionFact], change.StaleRecord
	if p.running != nil {
		version, doubt = input.Plain(p.running.MasterVersion), ""
	}
	if input.TextOf(p.args.KubernetesVersion).Secret {
		version = version.AsSecret()
	}
	return version, doubt
}

// comingVersion is the control plane's once this update is deployed.
func (p *plan) comingVersion() input.Text {
	running, _ := p.runningVersion()
	wanted := input.TextOf(p.args.KubernetesVersion)
	if move := kube.MoveOf(running, wanted); wanted.Set() && !wanted.Known || move == kube.Upgrades || move == kube.SkipsAMinor {
		return wanted
	}
	return running
}

func checkVersionChange(p *plan, faults *fault.List) {
	running, doubt := p.runningVersion()
	wanted := input.TextOf(p.args.KubernetesVersion)
	switch move := kube.MoveOf(running, wanted); {
	case move == kube.SkipsAMinor:
		kube.CheckUpgrade(versionFact, running, wanted, doubt, faults)
	case move.Lowers() && p.deployed().Differs(versionFact, wanted):
		faults.Warn(versionFact, "%s is older than the running %s, and has no effect on the control plane: "+
			"a cluster cannot be downgraded, and this input is only a floor", wanted, running)
	case move == kube.Upgrades:
		checkUnpinnedPools(p, wanted, faults)
	}
}

// checkUnpinnedPools refuses an upgrade that would leave too far behind a pool which this update does not upgrade.
func checkUnpinnedPools(p *plan, wanted input.Text, faults *fault.List) {
	for _, pool := range p.pools {
		nodes := kube.ParseVersion(input.Plain(input.Value(pool.running).Version))
		if nodes != nil && !pool.version.Set() && kube.Minor(kube.ParseVersion(wanted))-kube.Minor(nodes) > maxSkew {
			faults.Refuse(versionFact, "would leave the pool %s more than %d minor versions behind. Upgrade that pool first, "+
				"with `gcloud container clusters upgrade --node-pool`", pool.label, maxSkew)
		}
	}
}
