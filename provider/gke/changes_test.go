package gke_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/component"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/harness"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/offline/simulated"
)

func runningAt(version string) simulated.Values {
	return simulated.Values{"google_container_cluster": set{"master_version": version}}
}

var noAnswer = simulated.Values{"failures": set{"gcp:container/getCluster:getCluster": "forbidden"}}

// edited deploys the inputs, and then the edit.
func edited(t *testing.T, inputs harness.Inputs, edit set) harness.Outcome {
	t.Helper()
	return cluster.After(cluster.MustUp(t, inputs)).MustUp(t, inputs.WithAll(edit))
}

func TestChangesThatReplaceTheCluster(t *testing.T) {
	const forbids = "deletionProtection forbids"
	cluster.CheckChanges(t, standard(t), map[string]harness.Expect{
		"nothing":             {},
		"a default spelt out": {Set: set{"defaultMaxPodsPerNode": 110, "network": "projects/shop/global/networks/main"}},
		"a name":              refused("name", "prod2", forbids),
		"a range":             refused("ipRangePods", "other", forbids),
		"public nodes":        beside(refused("enablePrivateNodes", false, forbids), set{"cisWaivers": []any{set{"control": "gke-5.6.5", "reason": "Test."}}}),
		"unprotected at once": beside(refused("description", "new", "by itself"), set{"deletionProtection": false}),
		"a lower level":       warned("cisLevel", 0, "lowered from 1 to 0"),
		"a range removed":     warned("ipRangePods", nil, "keeps pods"),
	})
	cluster.CheckChanges(t, required(t).With("enableAutopilot", true), map[string]harness.Expect{
		"Autopilot's account": {Set: set{"serviceAccountName": "prod-nodes"}, Refused: "serviceAccount", Saying: forbids},
		"Autopilot's name":    refused("name", "prod2", forbids),
		"Autopilot's domain":  refused("additiveVpcScopeDnsDomain", "shop.example", forbids),
	})
}

func TestTheBootKeyOfProvisionedNodes(t *testing.T) {
	const forbids = "deletionProtection forbids"
	provisioning := set{"enabled": true, "maxCpuCores": 8, "maxMemoryGb": 32}
	off := unenforced(t).With("bootDiskKmsKey", key)
	on := off.With("clusterAutoscaling", provisioning)
	cluster.CheckChanges(t, on, map[string]harness.Expect{
		"another key": refused("bootDiskKmsKey", key+"2", forbids),
		"no key":      refused("bootDiskKmsKey", nil, forbids),
	})
	cluster.CheckChanges(t, off, map[string]harness.Expect{
		"switched on": {Set: set{"clusterAutoscaling": provisioning}, Refused: "bootDiskKmsKey", Saying: forbids},
	})

	switchedOff := cluster.After(cluster.MustUp(t, on)).MustUp(t, off)
	assert.Contains(t, switchedOff.Changes, "update cluster")
	// The simulated GKE reports no key once it is sent none.
	assert.Equal(t, []string{"bootDiskKmsKey"}, harness.Paths(cluster.After(switchedOff).Up(t, on).Faults))

	autopilot := required(t).WithAll(set{"cisLevel": 0, "enableAutopilot": true, "bootDiskKmsKey": key})
	cluster.CheckChanges(t, autopilot, map[string]harness.Expect{"Autopilot": refused("bootDiskKmsKey", nil, forbids)})
	cluster.CheckChanges(t, autopilot.With("createServiceAccount", false), map[string]harness.Expect{
		"Autopilot with nothing else in the block": warned("bootDiskKmsKey", nil, "has no effect"),
	})
}

func TestChangesOfVersion(t *testing.T) {
	const version = "kubernetesVersion"
	cluster.CheckChanges(t, standard(t).With(version, "1.32"), map[string]harness.Expect{
		"the next minor":           {Set: set{version: "1.33"}},
		"a skipped minor":          refused(version, "1.34", "skips a minor"),
		"a downgrade":              warned(version, "1.31", "has no effect"),
		"GKE went ahead":           {Lookups: runningAt("1.34.1-gke.100")},
		"the next one after GKE's": {Set: set{version: "1.34"}, Lookups: runningAt("1.33.1-gke.100")},
		"by the record alone":      {Set: set{version: "1.34"}, Lookups: noAnswer, Refused: version, Saying: "pulumi refresh"},
	})
	pinned := unenforced(t).WithAll(set{
		"releaseChannel": "UNSPECIFIED", version: "1.33.1-gke.100", pool + ".autoUpgrade": false, pool + ".version": "1.31.1-gke.100",
	})
	cluster.CheckChanges(t, pinned, map[string]harness.Expect{
		"a pool left behind":       {Set: set{version: "1.34.1-gke.100"}, Refused: pool + ".version", Saying: "more than 2"},
		"a pool ahead":             refused(pool+".version", "1.34.1-gke.100", "Upgrade the cluster first"),
		"a pool that follows GKE":  {Set: set{pool + ".version": "1.34.1-gke.100"}, Lookups: runningAt("1.34.1-gke.100")},
		"GKE left the pool behind": {Lookups: runningAt("1.34.1-gke.100")},
	})
	old := set{"master_version": "1.33.1-gke.100", "node_pools": []any{set{"name": "web-fbfda8", "version": "1.31.1-gke.100"}}}
	cluster.CheckChanges(t, standard(t).With(version, "1.33"), map[string]harness.Expect{
		"an unpinned pool left behind": {
			Set: set{version: "1.34"}, Lookups: simulated.Values{"google_container_cluster": old}, Refused: version, Saying: "the pool web",
		},
	})
}

func TestChangesOfPools(t *testing.T) {
	inputs := standard(t).WithAll(set{pool + ".machineType": "c3-standard-8-lssd", pool + ".minCpuPlatform": "Intel Sapphire Rapids"})
	cluster.CheckChanges(t, inputs, map[string]harness.Expect{
		"spot":            {Set: set{pool + ".spot": true}, Warned: pool, Saying: "suffixPoolChildren"},
		"another name":    warned(pool+".name", "front", "replaces the pool web"),
		"no bundled SSDs": refused(pool+".machineType", "c3-standard-8", "another name"),
	})
	cluster.CheckChanges(t, inputs.With("exactNodePoolNames", true), map[string]harness.Expect{
		"spot, exact":    {Set: set{pool + ".spot": true}, Warned: pool, Saying: "deleted before"},
		"removed, exact": {Set: set{pool + ".minCpuPlatform": nil}, Warned: pool, Saying: "has no effect"},
	})
}

func TestAReplacementStartsAtTheRunningSize(t *testing.T) {
	later := cluster.After(cluster.MustUp(t, standard(t)))
	later.Lookups = simulated.Values{"google_container_cluster": set{"node_pools": []any{set{"name": "web-fbfda8", "node_count": 7}}}}
	assert.Empty(t, later.MustUp(t, standard(t)).Changes)
	for start, edit := range map[int]set{7: {}, 5: {pool + ".maxCount": 5}, 4: {pool + ".totalMaxCount": 12}, 9: {pool + ".minCount": 9}} {
		replaced := later.MustUp(t, standard(t).With(pool+".spot", true).WithAll(edit))
		assert.EqualValues(t, start, replaced.Children["pool-web"].Get("initialNodeCount"), edit)
	}
}

func TestSuffixedChildrenAreMadeBeforeTheOldOnesGo(t *testing.T) {
	suffixed := standard(t).With("suffixPoolChildren", true)
	renamed := cluster.After(cluster.MustUp(t, standard(t))).MustUp(t, suffixed)
	assert.Contains(t, renamed.Children, "pool-web-fbfda8")
	assert.Empty(t, renamed.Changes)
	assert.Empty(t, cluster.After(renamed).MustUp(t, standard(t)).Changes, "switched off again")

	changes := cluster.After(renamed).MustUp(t, suffixed.With(pool+".spot", true)).Changes
	assert.Regexp(t, `^create pool-web-\w{6},delete pool-web-fbfda8$`, strings.Join(changes, ","))
	unknown := cluster.After(renamed).Preview(t, suffixed.With(pool+".podRange", harness.Unknown()))
	assert.Contains(t, unknown.Children, "pool-web-fbfda8")
}

func TestAccountsAndGrantsAreMadeBeforeTheOldOnesGo(t *testing.T) {
	workload := identity.MustUp(t, harness.YAML(t, "{name: billing, projectId: shop, roles: [roles/viewer]}")).Children
	nodes := cluster.MustUp(t, standard(t)).Children
	for _, child := range []harness.Child{
		nodes["node-account"], nodes["node-role-monitoring.metricWriter"], workload["google-account"], workload["role-viewer"],
	} {
		assert.True(t, child.Request.GetDeleteBeforeReplaceDefined() && !child.Request.GetDeleteBeforeReplace(), child.Request.GetName())
	}
}

func TestRemovalsThatGKEWouldRefuseAreNotSent(t *testing.T) {
	for name, value := range (set{"enableSecretManagerAddon": true, "clusterDnsProvider": "CLOUD_DNS"}) {
		after := edited(t, unenforced(t).With(name, value), set{name: nil})
		assert.Empty(t, after.Changes, name)
		assert.Contains(t, harness.Paths(after.Warnings), name)
	}
	policies := edited(t, standard(t), set{"cisLevel": 0}).Children["cluster"]
	assert.Equal(t, false, policies.Get("networkPolicy.enabled"))
	assert.Contains(t, policies.Request.GetIgnoreChanges(), "addonsConfig.networkPolicyConfig")
}

func TestKubeDNSIsNamedOnlyToLeaveCloudDNS(t *testing.T) {
	kubeDNS := set{"clusterDnsProvider": "PLATFORM_DEFAULT"}
	assert.Nil(t, cluster.MustUp(t, standard(t).WithAll(kubeDNS)).Children["cluster"].Get("dnsConfig"))
	left := edited(t, standard(t).With("clusterDnsProvider", "CLOUD_DNS"), kubeDNS)
	assert.Equal(t, "PLATFORM_DEFAULT", left.Children["cluster"].Get("dnsConfig.clusterDns"))
	assert.Equal(t, []string{"update cluster"}, left.Changes)
	assert.Empty(t, cluster.After(left).MustUp(t, standard(t).WithAll(kubeDNS)).Changes)
}

func TestRemovalsThatTheProviderWouldMissAreSpeltOut(t *testing.T) {
	for _, each := range []struct {
		given        set
		child, field string
		sent         any
	}{
		{set{"enableBinaryAuthorization": true}, "cluster", "binaryAuthorization.evaluationMode", "DISABLED"},
		{set{"enableIpEndpoints": false, "enableDnsEndpoint": true}, "cluster", "controlPlaneEndpointsConfig.ipEndpointsConfig.enabled", true},
		{set{"datapathProvider": "ADVANCED_DATAPATH"}, "cluster", "datapathProvider", "ADVANCED_DATAPATH"},
		{set{pool + ".enableGvnic": true}, "pool-web", "nodeConfig.gvnic.enabled", false},
		{set{pool + ".cpuCfsQuota": false}, "pool-web", "nodeConfig.kubeletConfig.cpuCfsQuota", true},
	} {
		removed := cluster.After(cluster.MustUp(t, standard(t).WithAll(each.given))).MustUp(t, standard(t))
		assert.Equal(t, each.sent, removed.Children[each.child].Get(each.field), each.field)
		assert.Empty(t, cluster.After(removed).MustUp(t, standard(t)).Changes, each.field)
	}
}

func TestAFailedFirstDeploymentCanBeCorrected(t *testing.T) {
	failing := cluster
	failing.Lookups = set{"failures": set{harness.Name + "-cluster": "no quota"}}
	failed := failing.Up(t, standard(t))
	require.Error(t, failed.Err)
	assert.Contains(t, cluster.After(failed).MustUp(t, standard(t).With("region", "us-east1")).Changes, "create cluster")
}

func TestOldOutputsAndTheRunningClusterStandInForRecords(t *testing.T) {
	inputs := standard(t).With("kubernetesVersion", "1.32")
	deployed := cluster.MustUp(t, inputs)
	deployed.Stack = deployed.Stack.Without(component.RecordToken)
	later := cluster.After(deployed)
	same := later.MustUp(t, inputs)
	assert.Empty(t, same.Changes)
	assert.Equal(t, deployed.Warnings, same.Warnings)
	for name, value := range (set{"name": "prod2", "subnetwork": "other", "description": "new", "kubernetesVersion": "1.34"}) {
		assert.Equal(t, []string{name}, harness.Paths(later.Up(t, inputs.With(name, value)).Faults))
	}
	assert.Contains(t, harness.Paths(later.MustUp(t, inputs.With(pool+".spot", true)).Warnings), pool)
}

func TestImportedNamesAreKept(t *testing.T) {
	inputs := standard(t).WithAll(set{"exactNodePoolNames": true, pool + ".name": "default-pool"})
	kept := edited(t, inputs, set{"keepExistingNames": true, "exactNodePoolNames": nil})
	assert.Empty(t, kept.Changes)
	assert.Contains(t, kept.Children["cluster"].Request.GetIgnoreChanges(), "removeDefaultNodePool")
	spot := inputs.WithAll(set{"keepExistingNames": true, "exactNodePoolNames": nil, pool + ".spot": true})
	assert.Equal(t, []string{"replace pool-default-pool"}, cluster.After(kept).MustUp(t, spot).Changes)
}
