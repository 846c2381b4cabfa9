GOLANGCI_LINT_VERSION := v2.15.0
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
AZURE_NATIVE_VERSION := 3.29.0
AZURE_WHEEL := bin/pulumi_azure_native-$(AZURE_NATIVE_VERSION)-py3-none-any.whl
# The newest majors, which providerVersion can choose. provider/foreign_newest_test.go names the same releases.
NEWEST_WHEELS := $(patsubst %,bin/pulumi_%-py3-none-any.whl,gcp-10.2.0 oci-5.5.0 aws-7.51.1)

VERSION := $(shell sed -n 's/^.*Version *= "\(.*\)"/\1/p' provider/internal/release/release.go)
# Where Pulumi downloads the plugin from. Whoever holds the address runs code on users' machines, so it has no default.
PLUGIN_DOWNLOAD_URL ?=
MODULES := . sdk/go examples
# The tests read its source. It is not in go.mod, because nothing links it.
KUBERNETES_SDK := github.com/pulumi/pulumi-kubernetes/sdk/v4@v4.32.0

# `make lint` runs go vet. The part of it that go test runs would analyse every dependency a second time.
GO_TEST := go test -vet=off
# The bin folder of another commit, which `make bench` then times in the same run.
AGAINST ?=
BENCH = $(GO_TEST) -tags sdks -run '^$$' -timeout 60m ./tests -against='$(AGAINST)'

BIN := $(CURDIR)/bin
export PATH := $(BIN):$(PATH)

.PHONY: help build pulumi install dist demo test bench test-sdks test-user-data test-makers-sdks test-azure-sdk conformance lint generate goldens tidy verify

.PHONY: version check-release conformance-short

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-17s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: pulumi ## Build the plugin, the kubeclusters command and the policy pack into bin/
	@echo "Building the plugin and the kubeclusters command (seconds; about 8 minutes the first time)"
	@go build -ldflags '-s -w' -o bin/ ./provider/cmd/pulumi-resource-kubeclusters ./provider/cmd/kubeclusters ./provider/cmd/kubeclusters-policy

pulumi:
	@scripts/ensure-pulumi.sh "$(BIN)"

install: build ## Install the plugin where Pulumi finds it, and link the commands into bin/commands for PATH
	pulumi plugin install resource kubeclusters $(VERSION) --file bin/pulumi-resource-kubeclusters --reinstall
	@# Pulumi warns of a plugin that is on PATH, so bin/ itself does not belong there.
	@mkdir -p bin/commands
	@cd bin/commands && for command in ../kubeclusters* ../pulumi; do test ! -e $$command || ln -sf $$command .; done

dist: $(if $(PLUGIN_DOWNLOAD_URL),generate) ## Build the release archive (for GOOS and GOARCH) and the three SDK packages into dist/
	@scripts/dist.sh $(VERSION)

demo: build ## Deploy Pulumi.yaml against simulated clouds, show it, and destroy it
	@kubeclusters sandbox -- scripts/demo.sh

test: build ## Run the tests; they need no cloud account
	@echo "Running the tests (about 10 minutes on 2 cores)"
	@go mod download
	@cd / && go mod download $(KUBERNETES_SDK)
	$(GO_TEST) -timeout 45m ./...

bench: build dist ## Time previews against the same resources declared directly, and mocked tests
	@echo "Running the benchmarks (about 12 minutes on 2 idle cores)"
	$(BENCH) -bench ThreePools -benchtime 21x
	$(BENCH) -bench 'HundredPools|FortyClusters|MockedCluster' -benchtime 3x

test-sdks: build dist ## Install the packages in dist/ as the docs say, and deploy the examples from each language
	$(GO_TEST) -tags sdks -count 1 -timeout 45m -run '^TestSDK' ./tests

test-makers-sdks: test-azure-sdk $(NEWEST_WHEELS) ## Compare what we send with the pinned and the newest cloud SDKs; needs pip
	$(GO_TEST) -tags sdks -count 1 -timeout 45m -run '^TestThe(Newest|Pinned)SDKs' ./provider

test-azure-sdk: $(AZURE_WHEEL) ## Compare our Azure tokens and fields with the maker's SDK; needs pip
	$(GO_TEST) -tags sdks -count 1 -timeout 45m -run '^TestTokensMatchTheMakersPythonSDK$$' ./provider

# They are read, never installed or run.
bin/%-py3-none-any.whl:
	python3 -m pip download --quiet --no-deps --only-binary :all: --dest bin $(subst -,==,$*)

test-user-data: bin/cloud-init ## Check RKE2's user data against cloud-init's schema; it needs apt
	$(GO_TEST) -tags cloudinit -run '^TestUserDataPasses' ./provider/rke2

# Only the schema is read. The package is unpacked, never installed.
bin/cloud-init:
	mkdir -p bin
	cd bin && apt-get download -qq cloud-init && dpkg-deb -x cloud-init_*.deb cloud-init && rm cloud-init_*.deb

conformance: build ## Put what the components emit before outside judges; needs micromamba and Python
	@scripts/install-judges.sh "$(BIN)/judges"
	$(GO_TEST) -tags conformance -count 1 -parallel 8 -timeout 90m -v -skip '$(SKIPPED_JUDGES)' ./provider/conformance

conformance-short: SKIPPED_JUDGES := ^(TestSweep|TestRke2.*)$$
conformance-short: conformance ## The same without its two slow parts: the sweep, and RKE2's operations

lint: bin/golangci-lint dist ## Run the linters and type checkers
	go vet ./...
	golangci-lint run
	shellcheck .ci/run $$(git ls-files '*.sh')
	scripts/lint-examples.sh $(VERSION)

bin/golangci-lint:
	@echo "Building golangci-lint (about 3 minutes, once)"
	@GOBIN="$(BIN)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

check-release: bin/release-tools ## Check the release configuration and the workflows; needs micromamba
	bin/release-tools/bin/goreleaser check
	bin/release-tools/bin/actionlint

bin/release-tools:
	micromamba create --yes --quiet --prefix "$(BIN)/release-tools" --channel conda-forge goreleaser=2.11.2 actionlint=1.7.12

version: ## Print the package's version
	@echo $(VERSION)

generate: ## Write the generated files from the Go types
	go run ./provider/cmd/pulumi-gen-kubeclusters -plugin-download-url '$(PLUGIN_DOWNLOAD_URL)'

goldens: ## Rewrite the goldens of what each component sends; review the diff
	$(GO_TEST) ./provider -run '^TestGoldens$$' -update-goldens

tidy: ## Tidy every go.mod
	for module in $(MODULES); do go -C $$module mod tidy || exit; done

verify: bin/apidiff ## Fail if a generated file or go.mod is stale, or a released Go name is gone
	go run ./provider/cmd/pulumi-gen-kubeclusters -check
	for module in $(MODULES); do go -C $$module mod tidy -diff || exit; done
	scripts/apidiff.sh

bin/apidiff:
	@GOBIN="$(BIN)" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
