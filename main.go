// Crosslide is a puzzle shell for Cross Numbers and the sliding tile puzzle.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/cli/browser"
	"github.com/spf13/pflag"

	"crosslide/repl"
	"crosslide/repl/crossgame"
	"crosslide/repl/crossgame/crosspage"
	"crosslide/repl/slidegame"
	"crosslide/repl/slidegame/slidepage"
	"crosslide/repl/term"
	"crosslide/repl/view"
	"crosslide/repl/web"
	"crosslide/repl/web/gamepage"
	"crosslide/saves"
)

// releaseVersion is the tag that a download is built from, set by .goreleaser.yaml. It is empty in other builds.
var releaseVersion string

const usage = `crosslide is a puzzle shell for Cross Numbers and the sliding tile puzzle.

Usage:
  crosslide                         the prompt, or commands from a pipe
  crosslide FILE...                 command files, in order
  crosslide -c "new 6 1..9; hint"   commands from the argument

Options:
%s
At the prompt, help lists the commands.
`

// world is all that the program takes from outside, so that a test can stand in for it.
type world struct {
	in       io.Reader
	out, err io.Writer
	now      func() time.Time
	random   func() uint64
	cacheDir string
	browse   func(url string) error
	version  string
}

func main() {
	defer runtime.KeepAlive(heapFloor()) // The waiting call holds on to the bytes until the program ends.
	browser.Stdout, browser.Stderr = nil, nil
	build, _ := debug.ReadBuildInfo()
	os.Exit(run(os.Args[1:], world{
		in: os.Stdin, out: os.Stdout, err: os.Stderr, now: time.Now, random: rand.Uint64,
		cacheDir: filepath.Join(xdg.CacheHome, "crosslide"), browse: browser.OpenURL,
		version: cmp.Or(releaseVersion, sourceVersion(build)),
	}))
}

// heapFloor returns bytes that nothing touches, so they take no real memory. Go collects garbage each time
// that its heap doubles, which without them would be several times in the making of one puzzle.
func heapFloor() []byte {
	// Making them would set off a collection at once, so the collector waits until the program has started.
	percent := debug.SetGCPercent(-1)
	time.AfterFunc(10*time.Millisecond, func() { debug.SetGCPercent(percent) })
	return make([]byte, 24<<20)
}

// sourceVersion names a build by its tag, or else by its commit. Go records neither under go run.
func sourceVersion(build *debug.BuildInfo) string {
	if build == nil || !strings.HasPrefix(build.Main.Version, "v") {
		return "dev"
	}
	for _, setting := range build.Settings {
		// For a commit with no tag, Go makes up a long version that holds 12 digits of the commit.
		if setting.Key == "vcs.revision" && strings.Contains(build.Main.Version, fmt.Sprintf("%.12s", setting.Value)) {
			return fmt.Sprintf("dev-%.7s", setting.Value)
		}
	}
	return build.Main.Version[1:]
}

// kinds is the table of games.
func kinds(w world) []*repl.Kind {
	return []*repl.Kind{crossgame.Kind(), slidegame.Kind(w.cacheDir)}
}

// pages is what the games bring to the page. A game that is left out is drawn there as text.
func pages() []gamepage.Page { return []gamepage.Page{crosspage.Page(), slidepage.Page()} }

// invocation is what the command line asks for.
type invocation struct {
	term.Options
	commands, files     []string
	dir, player         string
	demo, help, version bool
	flagHelp            string
}

func run(args []string, w world) (status int) {
	asked, err := readArgs(args)
	var scripts []term.Script
	if err == nil && !asked.help && !asked.version {
		scripts, err = asked.openScripts(w.in)
		defer closeScripts(scripts, w.in)
	}
	switch {
	case err != nil:
		fmt.Fprintf(w.err, "crosslide: %s\nTry crosslide --help.\n", view.Clean(err.Error()))
		return 2
	case asked.help:
		fmt.Fprintf(w.out, usage, asked.flagHelp)
		return 0
	case asked.version:
		fmt.Fprintln(w.out, "crosslide", w.version)
		return 0
	}
	_, page, terminal := assemble(asked, w)
	defer page.Close()
	if asked.demo {
		return terminal.RunDemos(asked.files)
	}
	return terminal.Run(scripts)
}

func assemble(asked invocation, w world) (*repl.Shell, *web.Server, *term.Terminal) {
	shell := repl.New(repl.Config{Dir: asked.dir, Player: asked.player, Version: w.version, Now: w.now, Random: w.random, Kinds: kinds(w)})
	page := web.New(shell, w.browse, pages()...)
	asked.In = w.in
	asked.Out, asked.Err = w.out, w.err
	asked.Serving = page.Serving
	return shell, page, term.New(shell, asked.Options)
}

func readArgs(args []string) (asked invocation, err error) {
	flags := pflag.NewFlagSet("crosslide", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	flags.StringArrayVarP(&asked.commands, "command", "c", nil, "run these `COMMANDS`, after any files")
	flags.BoolVar(&asked.JSON, "json", false, "write one JSON object a command")
	flags.BoolVar(&asked.Echo, "echo", false, "show each command of a script before its reply")
	flags.BoolVar(&asked.Bail, "bail", false, "stop a script at its first failed command")
	flags.BoolVar(&asked.demo, "demo", false, "show the files at your own pace; with none, the tour")
	flags.StringVar(&asked.Color, "color", "auto", "`WHEN` to colour: auto, always or never")
	flags.StringVar(&asked.player, "player", "", "the `NAME` of who is playing (default: the login name)")
	flags.StringVar(&asked.dir, "dir", "", "the data folder `DIR` (default: $CROSSLIDE_DIR, or yours)")
	flags.BoolVar(&asked.version, "version", false, "show the version")
	flags.BoolVarP(&asked.help, "help", "h", false, "show this help")
	if err := flags.Parse(args); err != nil {
		return asked, err
	}
	asked.files = flags.Args()
	asked.flagHelp = flags.FlagUsages()
	asked.Color = strings.ToLower(asked.Color)
	asked.dir = cmp.Or(asked.dir, os.Getenv("CROSSLIDE_DIR"), filepath.Join(xdg.DataHome, "crosslide"))
	// No shell expands the ~ of --dir=~/cs.
	asked.dir, err = saves.ExpandHome(asked.dir)
	if err != nil {
		return asked, err
	}
	if !flags.Changed("player") {
		asked.player = loginName()
	}
	switch {
	case !slices.Contains([]string{"auto", "always", "never"}, asked.Color):
		return asked, fmt.Errorf("--color is auto, always or never, not %q", asked.Color)
	case asked.demo && len(asked.commands) > 0:
		return asked, errors.New("--demo takes files, not -c")
	}
	asked.player = strings.TrimSpace(asked.player)
	return asked, saves.CheckName(asked.player)
}

func loginName() string {
	name := cmp.Or(os.Getenv("LOGNAME"), os.Getenv("USER"), os.Getenv("USERNAME"))
	if name == "" {
		if account, err := user.Current(); err == nil {
			name = account.Username
		}
	}
	if saves.CheckName(name) != nil {
		return "player"
	}
	return name
}

// openScripts opens every file before any runs, so that a mistyped name changes nothing. Even after
// an error, the caller must close the scripts.
func (asked invocation) openScripts(stdin io.Reader) (scripts []term.Script, err error) {
	for _, name := range asked.files {
		switch {
		case asked.demo && term.IsLesson(name):
		case name == "-" && !asked.demo:
			scripts = append(scripts, term.Script{Name: "stdin", Text: stdin})
		default:
			file, err := openScript(name)
			if err != nil {
				return scripts, fmt.Errorf("cannot read %s: %w; commands go after -c", name, saves.Cause(err))
			}
			scripts = append(scripts, term.Script{Name: name, Text: file, Folder: filepath.Dir(file.Name())})
		}
	}
	for _, commands := range asked.commands {
		scripts = append(scripts, term.Script{Name: "-c", Text: strings.NewReader(commands)})
	}
	return scripts, nil
}

func openScript(name string) (*os.File, error) {
	path, err := saves.ExpandHome(name) // cmd.exe leaves a ~ as it is.
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder")
	}
	return os.Open(path)
}

func closeScripts(scripts []term.Script, stdin io.Reader) {
	for _, script := range scripts {
		if file, ok := script.Text.(*os.File); ok && script.Text != stdin {
			file.Close()
		}
	}
}
