package sandbox

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestThePluginsFolderChangesOnlyForAnotherBuild(t *testing.T) {
	s := state(t.TempDir())
	folder := s.path("pulumi-home", "plugins", pluginFolder)
	plugin := filepath.Join(t.TempDir(), "plugin")
	require.NoError(t, os.WriteFile(plugin, []byte("first"), 0o600))
	require.NoError(t, s.install(plugin))

	longAgo := time.Unix(1e9, 0)
	installingChangesIt := func() bool {
		require.NoError(t, os.Chtimes(folder, longAgo, longAgo))
		require.NoError(t, s.install(plugin))
		after, err := os.Stat(folder)
		require.NoError(t, err)
		return !after.ModTime().Equal(longAgo)
	}
	assert.False(t, installingChangesIt(), "the same build")

	require.NoError(t, os.Chtimes(plugin, longAgo, longAgo))
	assert.True(t, installingChangesIt(), "an older build, unpacked over it")

	require.NoError(t, os.Remove(filepath.Join(folder, "plugin")))
	assert.True(t, installingChangesIt(), "a link that was removed")
}
