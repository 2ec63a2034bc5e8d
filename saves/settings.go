package saves

import (
	"errors"
	"io/fs"
	"path/filepath"

	"gopkg.in/yaml.v3"
)

// Settings is what a player has chosen apart from any game, such as hiding the clock. Its file also
// keeps the name of a player who has no games yet.
type Settings struct {
	Format int               `yaml:"format"`
	Player string            `yaml:"player"`
	Values map[string]string `yaml:"settings,omitempty"`
}

func (f Folder) settingsPath() string { return filepath.Join(f.dir, settingsName) }

// ReadSettings returns no settings for a file that is absent or damaged: they are quickly chosen again.
func (f Folder) ReadSettings() (Settings, error) {
	text, err := readWhole(f.store.disk, f.settingsPath(), 1)
	if Unreadable(err) && !errors.Is(err, fs.ErrNotExist) {
		return Settings{}, err
	}
	var settings Settings
	if yaml.Unmarshal(text, &settings) != nil {
		return Settings{}, nil
	}
	return settings, nil
}

// WriteSettings stores the settings. Call it inside Store.Locked.
func (f Folder) WriteSettings(settings Settings) error {
	settings.Format = Format
	text, _ := yaml.Marshal(settings) // It holds only texts and a number.
	return f.write(f.settingsPath(), text)
}
