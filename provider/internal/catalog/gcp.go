package catalog

const gcpSource = "pulumi-gcp v8.41.1, provider/resources.go"

// GCP is Google Cloud's provider.
var GCP = Provider{
	Name:    "gcp",
	Version: "8.41.1",
	Cloud:   true,
	Bridged: true,
	DeleteFirst: DeleteFirst{
		WhenGiven: "name",
		Source:    gcpSource + ":2917 makes up every name; " + bridgeSource,
	},
	Resources: []Resource{
		{
			Token:     "gcp:container/cluster:Cluster",
			Terraform: "google_container_cluster",
			Replaces: withNodeConfig(
				"name", "location", "project", "description", "network", "subnetwork", "networkingMode",
				"initialNodeCount", "nodePools", "ipAllocationPolicy.clusterSecondaryRangeName",
				"ipAllocationPolicy.servicesSecondaryRangeName", "defaultMaxPodsPerNode", "datapathProvider",
				"ipAllocationPolicy.clusterIpv4CidrBlock", "ipAllocationPolicy.servicesIpv4CidrBlock",
				"confidentialNodes", "masterAuth.clientCertificateConfig", "enableAutopilot",
				"enableKubernetesAlpha", "enableTpu", "privateClusterConfig.enablePrivateNodes",
				"privateClusterConfig.masterIpv4CidrBlock", "privateClusterConfig.privateEndpointSubnetwork",
				"clusterAutoscaling.autoProvisioningDefaults.bootDiskKmsKey",
				"enableFqdnNetworkPolicy", "enableL4IlbSubsetting", "dnsConfig.additiveVpcScopeDnsDomain",
				"enableK8sBetaApis.enabledApis", "userManagedKeysConfig.clusterCa", "userManagedKeysConfig.etcdApiCa",
				"userManagedKeysConfig.etcdPeerCa", "userManagedKeysConfig.aggregationCa",
			),
			Unless: exceptions{}.
				add(onlyGrew, "enableK8sBetaApis.enabledApis").
				add(notSwitchedOff, "enableFqdnNetworkPolicy", "enableL4IlbSubsetting").
				add(staysOff, "enableAutopilot", "enableKubernetesAlpha", "enableTpu", "privateClusterConfig.enablePrivateNodes").
				add(removed, "subnetwork", "networkingMode", "datapathProvider", "confidentialNodes", "defaultMaxPodsPerNode",
					"ipAllocationPolicy.clusterSecondaryRangeName", "ipAllocationPolicy.servicesSecondaryRangeName",
					"ipAllocationPolicy.clusterIpv4CidrBlock", "ipAllocationPolicy.servicesIpv4CidrBlock",
					"privateClusterConfig.enablePrivateNodes", "privateClusterConfig.masterIpv4CidrBlock",
					"masterAuth.clientCertificateConfig"),
			OnlyWith: map[string]string{
				"dnsConfig.additiveVpcScopeDnsDomain":                        "enableAutopilot",
				"clusterAutoscaling.autoProvisioningDefaults.bootDiskKmsKey": "clusterAutoscaling.autoProvisioningDefaults",
			},
		},
		{
			Token:     "gcp:container/nodePool:NodePool",
			Terraform: "google_container_node_pool",
			Replaces: withNodeConfig(
				"name", "cluster", "location", "project", "initialNodeCount", "maxPodsPerNode",
				"networkConfig.podRange", "placementPolicy", "queuedProvisioning",
			),
			Unless: exceptions{}.
				add(staysOff, "nodeConfig.spot", "nodeConfig.preemptible", "nodeConfig.enableConfidentialStorage").
				add(onlyRemoved("gpuDriverInstallationConfig"), "nodeConfig.guestAccelerators").
				add(removed, "maxPodsPerNode", "networkConfig.podRange", "nodeConfig.guestAccelerators", "nodeConfig.localSsdCount",
					"nodeConfig.metadata", "nodeConfig.minCpuPlatform", "nodeConfig.oauthScopes", "nodeConfig.serviceAccount",
					"nodeConfig.shieldedInstanceConfig"),
		},
		{
			Token:     "gcp:compute/firewall:Firewall",
			Terraform: "google_compute_firewall",
			Replaces:  []string{"direction", "name", "project"},
			Unless:    exceptions{}.add(removed, "direction"),
		},
		{
			Token:     "gcp:compute/network:Network",
			Terraform: "google_compute_network",
			Replaces:  []string{"name", "project", "autoCreateSubnetworks"},
		},
		{
			Token:     "gcp:compute/subnetwork:Subnetwork",
			Terraform: "google_compute_subnetwork",
			Replaces:  []string{"network", "region", "name", "project", "ipCidrRange"},
			Unless:    exceptions{}.add(onlyWidened, "ipCidrRange"),
		},
		{
			Token:     "gcp:compute/router:Router",
			Terraform: "google_compute_router",
			Replaces:  []string{"name", "network", "project", "region"},
		},
		{
			Token:     "gcp:compute/routerNat:RouterNat",
			Terraform: "google_compute_router_nat",
			Replaces:  []string{"name", "router", "project", "region"},
		},
		{
			Token:     "gcp:projects/service:Service",
			Terraform: "google_project_service",
			Replaces:  []string{"project", "service"},
		},
		{
			Token:     "gcp:kms/cryptoKeyIAMMember:CryptoKeyIAMMember",
			Terraform: "google_kms_crypto_key_iam_member",
			Replaces:  []string{"cryptoKeyId", "role", "member"},
		},
		{
			Token:     "gcp:kms/keyRing:KeyRing",
			Terraform: "google_kms_key_ring",
			Replaces:  []string{"location", "name", "project"},
		},
		{
			Token:     "gcp:kms/cryptoKey:CryptoKey",
			Terraform: "google_kms_crypto_key",
			Replaces:  []string{"name", "keyRing", "purpose"},
		},
		{
			Token:     "gcp:serviceaccount/account:Account",
			Terraform: "google_service_account",
			Replaces:  []string{"accountId", "project"},
			DeleteFirst: DeleteFirst{
				WhenGiven: "accountId",
				Source:    gcpSource + ":941 makes up the id; " + bridgeSource,
			},
		},
		{
			Token:     "gcp:serviceaccount/iAMMember:IAMMember",
			Terraform: "google_service_account_iam_member",
			Replaces:  []string{"serviceAccountId", "role", "member"},
		},
		{
			Token:       "gcp:projects/iAMMember:IAMMember",
			Terraform:   "google_project_iam_member",
			Replaces:    []string{"project", "role", "member", "condition"},
			DeleteFirst: DeleteFirst{Always: true, Source: gcpSource + ":898"},
		},
		{
			Token:     "gcp:containeranalysis/note:Note",
			Terraform: "google_container_analysis_note",
			Replaces:  []string{"name", "project"},
		},
		{
			Token:     "gcp:binaryauthorization/attestor:Attestor",
			Terraform: "google_binary_authorization_attestor",
			Replaces:  []string{"name", "project", "attestationAuthorityNote.noteReference"},
		},
		{
			Token:     "gcp:binaryauthorization/policy:Policy",
			Terraform: "google_binary_authorization_policy",
			Replaces:  []string{"project"},
		},
		{
			Token:     "gcp:gkehub/feature:Feature",
			Terraform: "google_gke_hub_feature",
			Replaces:  []string{"name", "location", "project"},
		},
		{
			Token:     "gcp:gkehub/featureMembership:FeatureMembership",
			Terraform: "google_gke_hub_feature_membership",
			Replaces:  []string{"feature", "location", "membership", "membershipLocation", "project"},
		},
		{
			Token:     "gcp:gkehub/scope:Scope",
			Terraform: "google_gke_hub_scope",
			Replaces:  []string{"scopeId", "project"},
		},
		{
			Token:     "gcp:gkehub/membershipBinding:MembershipBinding",
			Terraform: "google_gke_hub_membership_binding",
			Replaces:  []string{"membershipBindingId", "membershipId", "location", "project"},
		},
		{
			Token:     "gcp:gkehub/scopeIamMember:ScopeIamMember",
			Terraform: "google_gke_hub_scope_iam_member",
			Replaces:  []string{"scopeId", "project", "role", "member"},
		},
		{
			Token:     "gcp:gkehub/scopeRbacRoleBinding:ScopeRbacRoleBinding",
			Terraform: "google_gke_hub_scope_rbac_role_binding",
			Replaces:  []string{"scopeRbacRoleBindingId", "scopeId", "project"},
		},
		{
			Token:     "gcp:projects/serviceIdentity:ServiceIdentity",
			Terraform: "google_project_service_identity",
			Replaces:  []string{"project", "service"},
		},
	},
}

// withNodeConfig adds the node settings that GKE cannot change, in a pool or in a cluster's own nodeConfig.
func withNodeConfig(paths ...string) []string {
	for _, field := range []string{
		"guestAccelerators", "localSsdCount", "ephemeralStorageConfig",
		"ephemeralStorageLocalSsdConfig", "localNvmeSsdBlockConfig", "secondaryBootDisks", "metadata",
		"minCpuPlatform", "oauthScopes", "preemptible", "spot", "reservationAffinity", "serviceAccount",
		"shieldedInstanceConfig", "sandboxConfig", "bootDiskKmsKey", "advancedMachineFeatures",
		"enableConfidentialStorage", "localSsdEncryptionMode", "flexStart", "maxRunDuration", "soleTenantConfig",
	} {
		paths = append(paths, "nodeConfig."+field)
	}
	return paths
}
