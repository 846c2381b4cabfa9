package gke

import (
	"time"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/fault"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/input"
)

const zonePattern = `[a-z]+(-[a-z0-9]+)*[0-9]-[a-z][a-z0-9]*`

var (
	projectFormat   = input.NewFormat(`[a-z0-9][-a-z0-9.:]*`, "is not a project id. Write it like my-project, with no space or line break")
	regionFormat    = input.NewFormat(`[a-z][-a-z0-9]*`, "is not a region. Write it like us-central1")
	rangeNameFormat = input.NewFormat(`[a-z][-a-z0-9]{0,62}`, "is not the name of a secondary range. Write it like pods, not as addresses")
	domainFormat    = input.NewFormat(`[-\w]+(\.[-\w]+)*\.?`, "is not a domain. Write it like corp.example")
	topicFormat     = input.NewFormat(`projects/[^/\s]+/topics/[^/\s]+`, "is not a topic's id. Write it like projects/my-project/topics/upgrades")
	datasetFormat   = input.NewFormat(`\w+`, "is not a dataset's id. Write it like usage_records, without its project")
	machineFormat   = input.NewFormat(`[a-z][a-z0-9]*(-[a-z0-9]+)+`, "is not a machine type. Write it like e2-standard-4")
	scopeFormat     = input.NewFormat(`\S+`, "is not an OAuth scope. Write it like https://www.googleapis.com/auth/cloud-platform, one to an entry")
	zoneFormat      = input.NewFormat(zonePattern, "is not a zone. Write it like us-central1-a, one to an entry")
	versionFormat   = input.NewFormat(`\d+\.\d+(\.\d+(-gke\.\d+)?)?`,
		`is not a GKE version. Write it like "1.33" or 1.33.2-gke.1240000, or leave it out to follow the channel`)
	keyFormat = input.NewFormat(`projects/[^/\s]+/locations/[^/\s]+/keyRings/[^/\s]+/cryptoKeys/[^/\s]+`,
		"is not a Cloud KMS key's id. Write it like projects/P/locations/L/keyRings/R/cryptoKeys/K")
	emailFormat = input.NewFormat(`default|[^:/\s]*@[^:/\s]*`,
		"is not a service account's email. Write it like nodes@my-project.iam.gserviceaccount.com")
	networkFormat = input.NewFormat(`projects/[^/\s]+/global/networks/[^/\s]+`,
		"is not a network's name, id or self link. Write it like my-vpc or projects/my-project/global/networks/my-vpc")
	subnetworkFormat = input.NewFormat(`projects/[^/\s]+/regions/[^/\s]+/subnetworks/[^/\s]+`,
		"is not a subnetwork's name, id or self link. Write it like nodes or projects/my-project/regions/us-east1/subnetworks/nodes")
	securityGroupFormat = input.NewFormat(`gke-security-groups@\S+`,
		"GKE accepts only one name for this group. Give gke-security-groups@<your domain>")
	workloadPoolFormat = input.NewFormat(`\S*\.\S*`,
		"is not a workload pool. Write it like my-project.svc.id.goog, or use enableWorkloadIdentity")
	secondsFormat   = input.NewFormat(`\d+(\.\d{1,9})?s`, "is not a number of seconds. Write it like 3600s")
	timeOfDayFormat = input.NewFormat(`([01]\d|2[0-3]):[0-5]\d`,
		`is not a time of day. Write it like "05:00", or give maintenanceRecurrence and maintenanceEndTime too`)
	roleFormat = input.NewFormat(`((projects|organizations)/[^/\s]+/)?roles/[\w.]+`,
		"is not a role. Write it like roles/storage.objectViewer or projects/my-project/roles/myRole")

	resourceLabelKey   = input.NewFormat(`[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{N}_-]{0,62}`, labelRefusal)
	resourceLabelValue = input.NewFormat(`[\p{Ll}\p{Lo}\p{N}_-]{0,63}`, labelRefusal)
)

const labelRefusal = "is not a valid Google Cloud label. In key and value, use up to 63 lowercase letters, digits, " +
	"'_' and '-', and start the key with a letter"

// maxMarks is the most labels, and the most network tags, that a resource can have.
const maxMarks = 64

func checkResourceLabels(path fault.Path, labels input.Map, faults *fault.List) {
	if len(labels.Entries) > maxMarks {
		faults.Refuse(path, "has more than the %d labels that Google allows. Remove some", maxMarks)
	}
	for _, key := range labels.Keys() {
		if !resourceLabelKey.Matches(key) || !resourceLabelValue.Matches(labels.Entries[key].Value) {
			faults.Refuse(path.Key(key), labelRefusal)
		}
	}
}

func checkTags(path fault.Path, tags input.List, faults *fault.List) {
	if len(tags.Items) > maxMarks {
		faults.Refuse(path, "has more than the %d tags that Google allows. Remove some", maxMarks)
	}
	for i, tag := range tags.Items {
		computeName.check(path.Index(i), tag, faults)
	}
}

func checkDuration(path fault.Path, text input.Text, faults *fault.List) {
	if duration, err := time.ParseDuration(text.Value); text.Known && (err != nil || duration <= 0) {
		faults.Refuse(path, "is not a positive duration. Write it like 60s or 100ms")
	}
}
