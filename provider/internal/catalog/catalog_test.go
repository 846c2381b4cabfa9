package catalog

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

type object = map[string]any

func TestTheOrderOfAReplacement(t *testing.T) {
	for _, row := range []struct {
		token, given string
		deletesFirst bool
	}{
		{"oci:ContainerEngine/cluster:Cluster", "name", true},
		{"oci:ContainerEngine/nodePool:NodePool", "name", true},
		{"oci:ContainerEngine/virtualNodePool:VirtualNodePool", "displayName", false},
		{"gcp:container/nodePool:NodePool", "name", true},
		{"gcp:container/nodePool:NodePool", "cluster", false},
		{"gcp:serviceaccount/account:Account", "accountId", true},
		{"gcp:projects/iAMMember:IAMMember", "role", true},
		{"gcp:serviceaccount/iAMMember:IAMMember", "role", false},
		{"aws:s3/bucketV2:BucketV2", "bucket", true},
		{"aws:s3/bucketPolicy:BucketPolicy", "bucket", false},
		{"aws:route53/record:Record", "name", false},
		{"aws:ec2/securityGroup:SecurityGroup", "namePrefix", false},
	} {
		assert.Equal(t, row.deletesFirst, DeletesFirst(row.token, object{row.given: "a"}), "%s with %s", row.token, row.given)
	}
}

func TestTheOrderOfEveryBridgedCloudResourceHasASource(t *testing.T) {
	for _, provider := range []Provider{OCI, GCP, AWS} {
		for _, listed := range provider.Resources {
			row, _ := Find(listed.Token)
			assert.NotEmpty(t, row.DeleteFirst.Source, row.Token)
		}
	}
}

func TestChangesThatReplaceOnlyOneWay(t *testing.T) {
	const cluster, balancer = "gcp:container/cluster:Cluster", "aws:lb/loadBalancer:LoadBalancer"
	const subnetwork = "gcp:compute/subnetwork:Subnetwork"
	ranged := func(cidr string) object { return object{"ipCidrRange": cidr} }
	provisioning := func(defaults any) object {
		return object{"clusterAutoscaling": object{"autoProvisioningDefaults": defaults}}
	}
	keyed := provisioning(object{"bootDiskKmsKey": "a"})
	domain := object{"additiveVpcScopeDnsDomain": "a"}
	for name, row := range map[string]struct {
		token         string
		before, after object
		replaces      bool
	}{
		"switched on":          {cluster, object{}, object{"enableFqdnNetworkPolicy": true}, false},
		"switched off":         {cluster, object{"enableFqdnNetworkPolicy": true}, object{}, true},
		"given":                {cluster, object{}, object{"datapathProvider": "ADVANCED_DATAPATH"}, true},
		"left out":             {cluster, object{"datapathProvider": "ADVANCED_DATAPATH"}, object{}, false},
		"a Standard domain":    {cluster, object{}, object{"dnsConfig": domain}, false},
		"an Autopilot domain":  {cluster, object{"enableAutopilot": true}, object{"enableAutopilot": true, "dnsConfig": domain}, true},
		"a key removed":        {cluster, keyed, provisioning(object{"diskSize": 100}), true},
		"its block left out":   {cluster, keyed, provisioning(nil), false},
		"a wider range":        {subnetwork, ranged("10.0.16.0/20"), ranged("10.0.0.0/19"), false},
		"a narrower range":     {subnetwork, ranged("10.0.0.0/20"), ranged("10.0.0.0/21"), true},
		"another range":        {subnetwork, ranged("10.0.0.0/20"), ranged("10.1.0.0/19"), true},
		"a subnet more":        {balancer, object{"subnets": []any{"a"}}, object{"subnets": []any{"b", "a"}}, false},
		"a subnet for another": {balancer, object{"subnets": []any{"a"}}, object{"subnets": []any{"b"}}, true},
	} {
		assert.Equal(t, row.replaces, len(ReplacedBy(row.token, row.before, row.after)) > 0, name)
	}
}
