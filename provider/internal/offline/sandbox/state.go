package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"go.yaml.in/yaml/v3"

	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/offline/simulated"
	"github.com/kubeclusters/pulumi-kubeclusters/provider/internal/release"
)

// markerFile tells a sandbox's folder from any other, above all from a real backend.
const markerFile = "kubeclusters-sandbox"

// state is a sandbox's folder: its backend, plugin home, home directory and stack settings.
type state string

func (s state) path(elements ...string) string {
	return filepath.Join(append([]string{string(s)}, elements...)...)
}

func openState(dir string) (state, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	opened := state(dir)
	if _, err := os.Stat(opened.path(markerFile)); err != nil {
		for _, own := range []string{"backend", "projects", "pulumi-home", "home", ".pulumi"} {
			if _, err := os.Stat(opened.path(own)); err == nil {
				return "", fmt.Errorf("%s holds a %q that no sandbox made. Give --state a new or empty folder", dir, own)
			}
		}
	}
	plugin, err := findPlugin()
	if err != nil {
		return "", err
	}
	return opened, errors.Join(
		os.MkdirAll(opened.path("backend"), 0o700),
		os.MkdirAll(opened.path("home"), 0o700),
		os.WriteFile(opened.path(markerFile), nil, 0o600),
		opened.install(plugin))
}

// install links the plugin into the plugin home, unless this very build is there.
// The engine keeps a copy of the schema until the plugin's folder changes, and starts the plugin once more to renew it.
func (s state) install(plugin string) error {
	built, err := os.Stat(plugin)
	if err != nil {
		return err
	}
	stampFile := s.path("pulumi-home", "linked-build")
	stamp := fmt.Sprintln(plugin, built.Size(), built.ModTime().UnixNano())
	link := s.path("pulumi-home", "plugins", pluginFolder, filepath.Base(plugin))
	linked, _ := os.ReadFile(stampFile) // A new sandbox has none.
	if _, err := os.Stat(link); err == nil && string(linked) == stamp {
		return nil
	}
	return errors.Join(
		os.MkdirAll(filepath.Dir(link), 0o700),
		os.RemoveAll(link),
		os.Symlink(plugin, link),
		os.WriteFile(stampFile, []byte(stamp), 0o600))
}

const pluginFolder = "resource-" + release.Name + "-v" + release.Version

// findPlugin prefers the plugin that was built with this command to the one that Pulumi has installed.
func findPlugin() (string, error) {
	const name = "pulumi-resource-" + release.Name
	if found, err := findProgram(name); err == nil {
		return found, nil
	}
	installed, err := workspace.GetPulumiPath("plugins", pluginFolder, name)
	if err == nil {
		installed, err = exec.LookPath(installed)
	}
	if err != nil {
		return "", fmt.Errorf("the plugin %s %s is not beside this command, on PATH or installed in Pulumi. "+
			"Run `make install` in a clone, or `pulumi plugin install` with the release's archive", name, release.Version)
	}
	return filepath.Abs(installed)
}

func (s state) configFile(project string) string {
	return s.path("projects", project, "Pulumi."+stackName+".yaml")
}

// ensureStack creates the stack from a scratch project of the same name, which keeps the settings file out of the user's.
func (s state) ensureStack(project string, env []string) error {
	if _, err := os.Stat(s.path("backend", ".pulumi", "stacks", project, stackName+".json")); err == nil {
		return nil
	}
	pulumiCLI, err := findProgram("pulumi")
	if err != nil {
		return fmt.Errorf("%w. Install Pulumi, or run `make build`", err)
	}
	dir := filepath.Dir(s.configFile(project))
	scratch, err := yaml.Marshal(map[string]string{"name": project, "runtime": "yaml"})
	if err := errors.Join(err, os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "Pulumi.yaml"), scratch, 0o600)); err != nil {
		return err
	}
	create := exec.Command(pulumiCLI, "stack", "init", stackName, "--non-interactive")
	create.Dir, create.Env = dir, env
	if output, err := create.CombinedOutput(); err != nil {
		return fmt.Errorf("creating the sandbox stack failed (%s): %s", err.Error(), output)
	}
	return nil
}

// restore shows the cloud what earlier commands deployed. The stack's state is the only record, so secrets stay encrypted.
func (s state) restore(cloud *simulated.Cloud) error {
	stacks := os.DirFS(s.path("backend"))
	files, err := fs.Glob(stacks, ".pulumi/stacks/*/*.json")
	if err != nil {
		return err
	}
	for _, file := range files {
		var saved struct{ Checkpoint apitype.CheckpointV3 }
		text, err := fs.ReadFile(stacks, file)
		if err == nil {
			err = json.Unmarshal(text, &saved)
		}
		if err != nil {
			return fmt.Errorf("reading the sandbox's stack %s: %w", s.path("backend", file), err)
		}
		if saved.Checkpoint.Latest == nil {
			continue
		}
		for _, existing := range saved.Checkpoint.Latest.Resources {
			cloud.Restore(simulated.Deployed{
				Token: string(existing.Type), ID: string(existing.ID), Outputs: withoutSecrets(existing.Outputs).(simulated.Values),
			})
		}
	}
	return nil
}

func withoutSecrets(value any) any {
	switch value := value.(type) {
	case simulated.Values:
		if value[resource.SigKey] != nil {
			return nil
		}
		for key, member := range value {
			value[key] = withoutSecrets(member)
		}
	case []any:
		for i, item := range value {
			value[i] = withoutSecrets(item)
		}
	}
	return value
}
